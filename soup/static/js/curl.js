// Writes an HTTP request as a curl command for a POSIX shell.

// `include` prints the status and headers too, which are all that a redirect or a 204 has.
export function curl({ method, url, headers = {}, body, encoding }, { include = false } = {}) {
  const lines = [
    `curl ${include ? "--include " : ""}--request ${quote(method)} --url ${quote(url)}`,
    ...Object.entries(headers).map(([name, value]) => `--header ${quote(`${name}: ${value}`)}`),
  ];
  if (encoding === "base64") {
    lines[0] = `echo ${quote(body)} | base64 -d | ${lines[0]}`;
    lines.push("--data-binary @-");
  } else if (body) {
    // --data would read a file if the body began with @.
    lines.push(`--data-raw ${quote(body)}`);
  }
  return lines.join(" \\\n  ");
}

function quote(word) {
  return /^[\w:/.-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
}
