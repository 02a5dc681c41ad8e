"""What the panel holds. It outlasts the painter, which is dropped while the radio needs the RAM."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from badge.screen.style import Op

RESIDENT = True

ops: "list[Op]" = []
