"""PDFs: cards, sheets, codes and the rules."""
