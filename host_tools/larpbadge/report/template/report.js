// Narrows every section to one character. Without scripts the page shows everyone.
const choice = document.querySelector("select");
choice.parentElement.hidden = false;
choice.addEventListener("change", () => {
  for (const section of document.querySelectorAll("section")) {
    let shown = 0;
    let day = null;
    for (const item of section.querySelectorAll("[data-names], .day")) {
      if (item.classList.contains("day")) {
        day = item;
        day.hidden = true;
        continue;
      }
      item.hidden = choice.value !== "" && !item.dataset.names.split("\n").includes(choice.value);
      if (item.hidden) continue;
      shown += 1;
      if (day) day.hidden = false;
    }
    section.querySelector("h2 .count").textContent = shown;
    section.querySelector(".entries")?.toggleAttribute("hidden", shown === 0);
    section.querySelector(".none")?.toggleAttribute("hidden", shown > 0);
  }
});
