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
    "pathlib",
    "pyscript",
)
# A function written in C, and the module that it imports when it is called.
CALLED_FROM_C = {"strptime": "_strptime"}

# Given to Python by JavaScript.
FROM_JAVASCRIPT = ("js", "pyodide_js", "polyscript", "_pyscript")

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
    "_ssl.RAND_bytes",
    "concurrent.futures.__getattr__",
    "pyodide.webloop.create_connection",
    "segno.show",
    "segno.writers.write_terminal_win",
    "ssl.cert_time_to_seconds",
    "xml.sax.make_parser",
    "xml.sax.saxutils.prepare_input_source",
    # Installing packages and reading their metadata
    "importlib._bootstrap_external.find_distributions",
    "importlib._bootstrap_external.get_resource_reader",
    "importlib._bootstrap_external.invalidate_caches",
    "markupsafe.__getattr__",
    "pyodide._package_loader.get_dynlibs",
    "pyodide._package_loader.unpack_buffer",
    "segno.__getattr__",
    "shutil._make_tarball",
    "shutil._make_zipfile",
    "shutil._unpack_tarfile",
    "shutil._unpack_zipfile",
    "zipfile._get_codename",
    "zipimport.get_resource_reader",
    # Pickled loggers, file addresses and PyScript's own way to find elements
    "logging.__reduce__",
    "pathlib.as_uri",
    "pathlib.from_uri",
    "pyscript.events._get_elements",
}

# Library imports that the build moves from the top of a module into the functions that use them,
# so that they cost nothing until then.
DEFERRED = {
    "html": ["html.entities"],
    "pyodide._package_loader": ["tempfile", "zipfile"],
    "traceback": ["_colorize", "codeop"],
    "xml.sax.saxutils": ["urllib.parse", "urllib.request"],
}
