// A student's ratings, kept in this browser and nowhere else.

const PREFIX = "worksheet-confidence-";
const radios = () => [...document.querySelectorAll("[data-rating]")];

function show() {
  for (const radio of radios()) radio.checked = localStorage.getItem(PREFIX + radio.name) === radio.value;
  const standing = document.getElementById("standing");
  const top = radios().filter((radio) => radio.value === "high");
  if (standing) standing.textContent = `Confident on ${top.filter((radio) => radio.checked).length} of ${top.length}.`;
}

document.addEventListener("change", ({ target }) => {
  if (!target.matches("[data-rating]")) return;
  localStorage.setItem(PREFIX + target.name, target.value);
  show();
});

document.addEventListener("click", ({ target }) => {
  if (target.id !== "forget") return;
  for (const radio of radios()) localStorage.removeItem(PREFIX + radio.name);
  show();
});

document.addEventListener("replaced", show);
addEventListener("storage", show);
show();
