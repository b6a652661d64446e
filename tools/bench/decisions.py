"""How long the coach takes in the browser, and how long it goes without a pause."""

from playwright.sync_api import sync_playwright

from tools.chromium import launch_options, serve
from tools.site.workshop import NODE, ROOT

TABLES = (("lucky7", 2), ("lucky7", 6), ("vengeance", 2), ("vengeance", 4), ("brutal", 10))
IN_PYODIDE = """async ([sources, script]) => {
    const {loadPyodide} = await import(new URL("pyodide.mjs", location.href));
    const printed = [];
    const python = await loadPyodide({stdout: (line) => printed.push(line)});
    for (const [path, source] of Object.entries(sources)) {
        python.FS.mkdirTree(`/home/pyodide/${path.replace(/[^/]*$/, "")}`);
        python.FS.writeFile(path, source);
    }
    python.runPython(script);
    return printed.join("\\n");
}"""


def run() -> None:
    print("Pyodide in Chromium, with a fresh page for each table", flush=True)
    paths = [*ROOT.glob("lucky7/**/*.py"), ROOT / "tools/bench/_decisions.py"]
    sources = {path.relative_to(ROOT).as_posix(): path.read_text("utf-8") for path in paths}
    with serve(NODE / "pyodide") as address, sync_playwright() as playwright:
        browser = playwright.chromium.launch(**launch_options())
        for rules, seats in TABLES:
            page = browser.new_page()
            page.goto(address)
            script = f"from tools.bench._decisions import report; report({rules!r}, {seats})"
            print(page.evaluate(IN_PYODIDE, [sources, script]), flush=True)
            page.close()
