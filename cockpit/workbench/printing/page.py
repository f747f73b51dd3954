"""The page to print: one HTML file that needs no other."""

from base64 import b64encode
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from cockpit.config import check_is_ours, save_atomically, signature_of
from cockpit.link.layout import checked_panel
from cockpit.screen.paint.lettering import TYPEFACE
from cockpit.workbench.printing.faces import faces_of
from cockpit.workbench.printing.loom import Loom
from cockpit.workbench.printing.wiring import diagrams_of
from panels import Mistake, Panel
from panels.loading import panel_path

COMMAND = "cockpit print"
WIDEST_FACE_MM = 175

TEMPLATES = Environment(
    loader=FileSystemLoader(Path(__file__).parent),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    finalize=lambda value: f"{round(value, 2):zg}" if isinstance(value, float) else value,
)


def print_panel(panel_name: str, output: Path | None) -> str:
    """Gives what was done, in words."""
    panel = checked_panel(path := panel_path(panel_name))
    output = output or Path(f"{path.stem}.html")
    if output.suffix.lower() not in (".html", ".htm"):
        raise Mistake(f"{output}: end the name with .html. A browser can then save it as a PDF.")
    check_is_ours(output, COMMAND)
    save_atomically(output, page_of(panel))
    done = f"Wrote {output}. Open it in a browser, and print it at 100%, not fitted to the page."
    dials = {name: one for name, one in panel.instruments.items() if one.dial}
    too_wide = ", ".join(name for name, one in dials.items() if (one.size_mm or 0) > WIDEST_FACE_MM)
    return f"{done} Use paper larger than A4 for: {too_wide}." if too_wide else done


def page_of(panel: Panel) -> str:
    looms = [Loom(panel, name) for name in panel.boards]
    return TEMPLATES.get_template("page.html").render(
        signature=signature_of(COMMAND),
        panel=panel,
        typeface=b64encode(TYPEFACE.read_bytes()).decode(),
        faces=list(faces_of(panel)),
        boards=[(loom, list(diagrams_of(loom))) for loom in looms],
    )
