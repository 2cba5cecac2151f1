"""Puts the site together."""

import json
import shutil
import subprocess
from base64 import b64encode
from concurrent.futures import ThreadPoolExecutor
from hashlib import sha256
from html import escape
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from codebreaker.core.version import NAME
from codebreaker.session.sounds import SOUNDS, as_wav
from codebreaker.words import loading
from codebreaker.words.wording import ENGLISH
from tools.site import PACKAGE, PYODIDE, WEB, archives, preview
from tools.site.cache import cached, files_in, fingerprint
from tools.site.first_screens import first_screens
from tools.site.licences import licences
from tools.site.screen_types import TYPES, write_types

_ICON = PACKAGE / "desktop" / "look" / "images" / "icon.svg"
_PREVIEW = "preview.png"
_WORKERS = ("game", "coach", "snapshot")
_ICON_GROUND = "#2A3040"
# docs/playing.md states these. Newer syntax, such as nested CSS, is rewritten for them.
_OLDEST_BROWSERS = "chrome112,firefox121,safari16.4,ios16.4"
_POLICY = "; ".join(
    [
        "default-src 'none'",
        *(f"{kind}-src 'self'" for kind in "script style worker manifest font connect".split()),
        "img-src 'self' data:",
        "base-uri 'none'",
        "form-action 'none'",
        "require-trusted-types-for 'script'",
        "trusted-types workers",
    ]
)


def build(site: Path, address: str = "") -> None:
    """`address` is where it will be published, if that is known."""
    write_types()
    with ThreadPoolExecutor() as pool:
        steps = archives.libraries, archives.engine, archives.game, _icons
        libraries, engine, game, icons = pool.map(lambda step: step(), steps)
    shutil.rmtree(site, ignore_errors=True)
    with TemporaryDirectory() as name:
        scratch = Path(name)
        workers = _bundle(scratch, *(f"runtime/workers/{name}.ts" for name in _WORKERS))
        # Some hosts do not know that .mjs is JavaScript.
        interpreter = shutil.copyfile(PYODIDE / "pyodide.asm.mjs", scratch / "pyodide.asm.js")
        addresses = {
            **{f"{name}Worker": _add(site, workers / f"{name}.js") for name in _WORKERS},
            "interpreter": _add(site, interpreter, PYODIDE / "pyodide.asm.wasm"),
            **{path.stem: _add(site, path) for path in files_in(libraries)},
            "game": _add(site, game / "game.zip"),
            "engine": _add(site, engine / "engine.zip"),
        }
        built = {"addresses": addresses, "shape": fingerprint(TYPES), "languages": first_screens()}
        first = PYODIDE / "pyodide.asm.wasm", libraries / "python.zip", game / "game.zip"
        built["firstBytes"] = sum(path.stat().st_size for path in first)
        built["sounds"] = _add_sounds(site, scratch)
        _bundle(scratch, "main.ts", "view/style.css", built=built)
        _write_manifest(site, icons)
        _write_page(site, scratch / "main.js", scratch / "style.css", icons, address)
    (site / "licences.txt").write_text(licences(), encoding="utf-8-sig")
    _write_service_worker(site, [addresses[name] for name in ("numpy", "engine")])
    # Last, since only those who show a link need it, and no player should keep it.
    shutil.copyfile(icons / _PREVIEW, site / _PREVIEW)


def _add(site: Path, *files: Path) -> str:
    """Copy them to a folder named for their content, and give the address of the first."""
    folder = f"files/{fingerprint(*files)}"
    (site / folder).mkdir(parents=True, exist_ok=True)
    for path in files:
        shutil.copyfile(path, site / folder / path.name)
    return f"{folder}/{files[0].name}"


def _add_sounds(site: Path, scratch: Path) -> dict[str, str]:
    files = {sound: scratch / f"{sound}.wav" for sound in SOUNDS}
    for sound, path in files.items():
        path.write_bytes(as_wav(sound))
    return {sound: _add(site, path) for sound, path in files.items()}


def _bundle(folder: Path, *entries: str, built: object = None) -> Path:
    """The scripts find `built` in the constant BUILT."""
    with TemporaryDirectory() as name:
        constant = Path(name, "built.js")
        constant.write_text(f"export const BUILT = {json.dumps(built)};", encoding="utf-8")
        options = "--bundle --minify --format=esm --charset=utf8 --log-level=warning".split()
        options += ["--entry-names=[name]", "--external:node:*", "--external:ws"]
        options.append(f"--target={_OLDEST_BROWSERS}")
        esbuild = shutil.which("esbuild", path=WEB / "node_modules" / ".bin")
        command = [str(esbuild), *entries, *options, f"--inject:{constant}", f"--outdir={folder}"]
        subprocess.run(command, cwd=WEB / "src", check=True)
    return folder


def _icons() -> Path:
    script = WEB / "tools" / "icons.mjs"
    picture = preview.preview()
    return cached(
        "icons",
        [script, _ICON, picture],
        lambda result: subprocess.run(
            ["node", script, _ICON, result], input=picture.encode(), check=True
        ),
    )


def _write_manifest(site: Path, icons: Path) -> None:
    def icon(name: str, size: int, purpose: str) -> dict[str, str]:
        source = _add(site, icons / f"{name}-{size}.png")
        return {"src": source, "sizes": f"{size}x{size}", "type": "image/png", "purpose": purpose}

    manifest: dict[str, Any] = {
        "name": NAME,
        "short_name": NAME,
        "description": loading.description(ENGLISH),
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "background_color": _ICON_GROUND,
        "categories": ["games"],
        "icons": [
            icon("icon", 192, "any"),
            icon("icon", 512, "any"),
            icon("maskable", 512, "maskable"),
        ],
    }
    (site / "manifest.json").write_text(json.dumps(manifest), encoding="utf-8")


def _write_page(site: Path, script: Path, style: Path, icons: Path, address: str) -> None:
    description = escape(loading.description(ENGLISH))
    # Most apps show the picture only if its address is whole.
    picture = escape(f"{address.rstrip('/')}/{_PREVIEW}" if address else _PREVIEW)
    head = f"""<meta http-equiv="Content-Security-Policy" content="{_POLICY}">
<title>{NAME}</title>
<meta name="description" content="{description}">
<meta property="og:title" content="{NAME}">
<meta property="og:description" content="{description}">
<meta property="og:type" content="website">
<meta property="og:image" content="{picture}">
<meta property="og:image:width" content="{preview.WIDTH}">
<meta property="og:image:height" content="{preview.HEIGHT}">
<meta name="twitter:card" content="summary_large_image">
<meta name="twitter:image" content="{picture}">
<link rel="stylesheet" href="{_add(site, style)}">
<script type="module" src="{_add(site, script)}"></script>
<link rel="icon" href="{_add(site, _ICON)}">
<link rel="apple-touch-icon" href="{_add(site, icons / "apple-180.png")}">
<link rel="manifest" href="manifest.json">"""
    page = (WEB / "index.html").read_text(encoding="utf-8").replace("<!-- head -->", head)
    without_scripts = f"<noscript>{escape(loading.needs_javascript(ENGLISH))}</noscript>"
    page = page.replace("</body>", f"{without_scripts}</body>")
    (site / "index.html").write_text(page, encoding="utf-8")


def _write_service_worker(site: Path, for_the_coach: list[str]) -> None:
    game = {
        path.relative_to(site).as_posix(): b64encode(sha256(path.read_bytes()).digest()).decode()
        for path in files_in(site)
    }
    game["./"] = game.pop("index.html")
    coach = {address: game.pop(address) for address in for_the_coach}
    release = {"version": fingerprint(json.dumps([game, coach])), "game": game, "coach": coach}
    _bundle(site, "runtime/workers/offline.ts", built=release)
