// After Back the message is spent, and posting it again would trap the visitor on a refusal.
if (performance.getEntriesByType("navigation")[0]?.type !== "back_forward") {
  document.getElementById("form-post").submit();
}
