// The load event waits for every frame. If one never answers, the link is still there.
addEventListener("load", () => location.replace(document.getElementById("continue").href));
