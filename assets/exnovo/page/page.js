"use strict";
const byId = (id) => document.getElementById(id);
const all = (selector) => [...document.querySelectorAll(selector)];
const map = byId("map"), slider = byId("year"), search = byId("search");
const frames = JSON.parse(slider.dataset.frames);
const changing = all("[data-in]");
const MOST_ZOOM = 12;
let page = frames.at(-1).page, view;

function look(x, y, width) {
  const [left, top, right, bottom] = page, within = (n, low, high) => Math.min(Math.max(n, low), high);
  width = within(width, (right - left) / MOST_ZOOM, right - left);
  const height = (width * (bottom - top)) / (right - left);
  view = { x: within(x, left + width / 2, right - width / 2), y: within(y, top + height / 2, bottom - height / 2), width };
  map.setAttribute("viewBox", [view.x - width / 2, view.y - height / 2, width, height].join(" "));
}

const fit = () => look(0, 0, Infinity);
const onMap = (x, y) => new DOMPoint(x, y).matrixTransform(map.getScreenCTM().inverse());

function zoom(factor, about = view) {
  const before = view;
  look(view.x, view.y, view.width / factor);
  const shrunk = view.width / before.width;
  look(about.x + (before.x - about.x) * shrunk, about.y + (before.y - about.y) * shrunk, view.width);
}

function showFrame(index) {
  const frame = frames[index], isWhole = !view || view.width === page[2] - page[0];
  slider.value = index;
  slider.setAttribute("aria-valuetext", frame.when);
  byId("when").textContent = frame.when;
  byId("what").textContent = frame.what;
  for (const group of changing) group.classList.toggle("off", !((group.dataset.in >> index) & 1));
  page = frame.page;
  const sheet = { x: page[0], y: page[1], width: page[2] - page[0], height: page[3] - page[1] };
  for (const [name, value] of Object.entries(sheet)) byId("sheet").setAttribute(name, value);
  if (isWhole) fit();
  else look(view.x, view.y, view.width);
}

const areasOf = (key) => all(".area").filter((area) => area.dataset.key === key && !area.closest(".off"));

// Lights up an entry and its place. `travel` also brings the place into sight, in the present if need be.
function choose(key, travel) {
  const entry = byId(key);
  if (!entry?.closest("#text")) {
    const area = areasOf(key)[0];
    if (area) byId("what").textContent = `${area.textContent} is gone now.`;
    return;
  }
  if (entry.closest("[hidden]")) filter("");
  for (const chosen of all(".chosen")) chosen.classList.remove("chosen");
  entry.scrollIntoView();
  if (entry.tagName !== "ARTICLE") return;
  if (travel && !areasOf(key).length) showFrame(frames.length - 1);
  const [area] = [...areasOf(key), ...areasOf(entry.dataset.at)];
  entry.classList.add("chosen");
  area?.classList.add("chosen");
  if (area && travel) {
    const box = area.getBBox();
    look(box.x + box.width / 2, box.y + box.height / 2, Math.max(2 * box.width, Math.min(view.width, (page[2] - page[0]) / 2)));
  }
}

const folded = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").replace(/’/g, "'").toLowerCase();
const entries = all("article").map((article) => ({ article, text: folded(article.textContent) }));

function filter(query) {
  const words = folded(query).split(/\s+/).filter(Boolean);
  search.value = query;
  for (const { article, text } of entries) article.hidden = !words.every((word) => text.includes(word));
  for (const section of all("section")) section.hidden = !section.querySelector("article:not([hidden])");
  const found = entries.filter(({ article }) => !article.hidden).length;
  byId("summary").hidden = words.length > 0;
  byId("found").textContent = words.length ? `${found} ${found === 1 ? "entry" : "entries"} found` : "";
  byId("text").scrollTop = 0;
}

const pointers = new Map();
let travelled = 0;
map.addEventListener("pointerdown", (event) => {
  pointers.set(event.pointerId, event);
  travelled = 0;
});
addEventListener("pointermove", (event) => {
  const last = pointers.get(event.pointerId);
  if (!last) return;
  const gap = (a, b) => Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);
  const other = [...pointers.values()].find((pointer) => pointer !== last);
  const from = onMap(last.clientX, last.clientY), to = onMap(event.clientX, event.clientY);
  if (other) zoom(gap(event, other) / gap(last, other) || 1, onMap(other.clientX, other.clientY));
  else look(view.x + from.x - to.x, view.y + from.y - to.y, view.width);
  travelled += gap(event, last);
  pointers.set(event.pointerId, event);
});
for (const type of ["pointerup", "pointercancel"]) addEventListener(type, (event) => pointers.delete(event.pointerId));
map.addEventListener("click", (event) => {
  const key = event.target.closest("[data-key]")?.dataset.key;
  if (key && travelled < 6) choose(key === "city" ? "part0" : key, false);
});
map.addEventListener("wheel", (event) => {
  event.preventDefault();
  zoom(Math.exp(-event.deltaY / (event.deltaMode ? 15 : 400)), onMap(event.clientX, event.clientY));
}, { passive: false });
map.addEventListener("keydown", (event) => {
  const way = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] }[event.key];
  const factor = { "+": 1.5, "=": 1.5, "-": 1 / 1.5 }[event.key];
  if (way) look(view.x + (way[0] * view.width) / 10, view.y + (way[1] * view.width) / 10, view.width);
  if (factor) zoom(factor);
  if (way) event.preventDefault();
});
byId("in").addEventListener("click", () => zoom(1.5));
byId("out").addEventListener("click", () => zoom(1 / 1.5));
byId("fit").addEventListener("click", fit);
slider.addEventListener("input", () => showFrame(Number(slider.value)));
search.addEventListener("input", () => filter(search.value));
search.addEventListener("keydown", (event) => {
  const shown = all("article[id]:not([hidden])"), wanted = folded(search.value.trim());
  const best = shown.find((article) => folded(article.querySelector("h3").textContent).includes(wanted)) ?? shown[0];
  if (event.key === "Enter" && best) choose(best.id, true);
});
document.querySelector("aside").addEventListener("click", (event) => {
  const link = event.target.closest("a");
  if (link) choose(link.hash.slice(1), true);
});
addEventListener("hashchange", () => choose(location.hash.slice(1), true));
showFrame(frames.length - 1);
if (location.hash) choose(location.hash.slice(1), true);
