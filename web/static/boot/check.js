// Says so if the app cannot run here. Written in ES5, as it is for browsers that are too old.
(function () {
  var agent = /(Chrome|Firefox)\/(\d+)/.exec(navigator.userAgent);
  var oldest = { Chrome: 112, Firefox: 121 };
  // Import maps came with Safari 16.4, whose many wrappers do not tell their version.
  var modern = HTMLScriptElement.supports && HTMLScriptElement.supports("importmap");
  var _ = window.words.gettext;
  var problem = "";
  if (!modern || (agent && agent[2] < oldest[agent[1]])) {
    problem = _(
      "This browser is too old for Lucky Seven. Update it, or use Safari 16.4, Chrome 112, " +
        "Firefox {version} or anything newer.",
      { version: oldest.Firefox }
    );
  } else if (!window.WebAssembly) {
    problem = _(
      "Lucky Seven needs WebAssembly, which is switched off in this browser. " +
        "Allow it for this site (Lockdown Mode blocks it), or use another browser."
    );
  } else if (location.protocol === "file:" && !SINGLE_FILE) {
    problem = _(
      "This page needs a web server. To play straight from this folder, open lucky7.html instead."
    );
  }
  if (problem) {
    var waking = document.getElementById("waking");
    waking.className = "failed";
    waking.setAttribute("role", "alert");
    waking.textContent = problem;
  }
})();
