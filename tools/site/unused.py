"""What following the imports cannot tell: what C imports, and what is never called.

Every other import statement in a shipped module is followed, even one inside a function.
"""

# Imported by name from the interpreter's C or Pyodide's JavaScript.
UNSEEN = (
    "site",
    "sitecustomize",
    "zipimport",
    "_pylong",
    "copyreg",
    "linecache",
    "numbers",
    "traceback",
    "warnings",
    "encodings.ascii",
    "encodings.cp437",
    "encodings.latin_1",
    "encodings.raw_unicode_escape",
    "encodings.unicode_escape",
    "encodings.utf_8",
    "encodings.utf_8_sig",
    "encodings.utf_16",
    "encodings.utf_16_be",
    "encodings.utf_16_le",
    "encodings.utf_32",
    "encodings.utf_32_be",
    "encodings.utf_32_le",
    "_pyodide._future_helper",
    "_pyodide.docs_argspec",
    "_pyodide.docstring",
    "_pyodide.jsbind",
    "pyodide._package_loader",
    "pyodide.code",
    "pyodide.ffi",
    "pyodide.webloop",
    "pyscript",
)
# Modules that are carried only if the app or its libraries name the function that imports them.
IF_CALLED = {"strptime": "_strptime", "html.unescape": "html.entities"}

# Given to Python by JavaScript.
FROM_JAVASCRIPT = ("js", "pyodide_js", "polyscript", "_pyscript")

NEVER_IMPORTED = (
    # A QR code can hold Chinese and Japanese, but ours hold addresses.
    "encodings.big5",
    "encodings.cp932",
    "encodings.cp949",
    "encodings.euc_kr",
    "encodings.gb18030",
    "encodings.gb2312",
    "encodings.gbk",
    "encodings.shift_jis",
    # Stand-ins, written in Python, for what this interpreter has built in.
    "_py_abc",
    "_pydatetime",
    "_threading_local",
    "importlib._bootstrap",
    "importlib._bootstrap_external",
)

# The imports inside these library functions are not followed.
NEVER_CALLED = {
    # Command lines and the interactive prompt
    "_sitebuiltins.__call__",
    "ast.main",
    "base64.main",
    "calendar.main",
    "difflib._test",
    "dis.main",
    "gzip.main",
    "inspect._main",
    "pickle._main",
    "random._parse_args",
    "random._test_generator",
    "site.register_readline",
    "tokenize._main",
    "uuid.main",
    "zipfile.main",
    # Threads, processes, sockets and desktops, which a page does not have
    "asyncio.events._init_event_loop_policy",
    "concurrent.futures.__getattr__",
    "os.popen",
    "pyodide.webloop._construct_socket",
    "pyodide.webloop.create_connection",
    "pyodide.webloop.getaddrinfo",
    "pyodide.webloop.getnameinfo",
    "segno.show",
    "segno.writers.write_terminal_win",
    # Installing packages and reading their metadata
    "importlib._bootstrap_external.find_distributions",
    "importlib._bootstrap_external.get_resource_reader",
    "importlib._bootstrap_external.invalidate_caches",
    "markupsafe.__getattr__",
    "segno.__getattr__",
    "site.addpackage",
    "zipfile._get_codename",
    "zipimport.get_resource_reader",
    # IF_CALLED has this one
    "html._replace_charref",
    # Files and their addresses, and PyScript's own way to find elements
    "gettext._expand_lang",
    "pathlib._delete",
    "pathlib.as_uri",
    "pathlib.from_uri",
    "pyscript.events._get_elements",
    "segno.writers.as_png_data_uri",
    "segno.writers.as_svg_data_uri",
    "tracemalloc.dump",
    "tracemalloc.load",
}

# Library imports that the build moves from the top of a module into the functions that use them,
# so that they cost nothing until then.
DEFERRED = {
    "asyncio.events": ["signal"],
    "asyncio.runners": ["signal"],
    "html": ["html.entities"],
    "segno.writers": ["base64", "urllib.parse"],
    "tracemalloc": ["pickle"],
    "traceback": ["_colorize", "codeop"],
}
