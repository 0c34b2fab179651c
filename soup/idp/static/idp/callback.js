// A response in the fragment never reaches the server, so only the browser can show it.
const response = new URLSearchParams(location.hash.slice(1));
const list = document.getElementById("received");
for (const [name, value] of response) {
  const code = document.createElement("code");
  code.textContent = value;
  list.appendChild(document.createElement("dt")).textContent = name;
  list.appendChild(document.createElement("dd")).append(code);
}

const redeem = document.getElementById("redeem");
if (redeem?.hidden) {
  if (response.get("error")) {
    document.getElementById("no-code").hidden = false;
  } else if (response.get("code")) {
    // Percent-encoded, a stranger's text cannot leave the command's quotes.
    const parameter = new URLSearchParams({ code: response.get("code") });
    document.getElementById("code-parameter").textContent = parameter;
    redeem.hidden = false;
  }
}
