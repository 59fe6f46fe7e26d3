// Django's admin leaves its search box, autocompletes and fields in tables without a name to read out.
function nameFields() {
  const search = document.querySelector("#changelist-search [type=submit]");
  document.querySelector("#searchbar")?.setAttribute("aria-label", search.value);

  for (const icon of document.querySelectorAll(".search-label-icon")) icon.setAttribute("role", "img");

  const unnamed = ".select2 [role=combobox], .select2 [role=textbox], #result_list [type=number], .tabular td.delete input";
  for (const field of document.querySelectorAll(unnamed)) {
    const cell = field.closest("td");
    const label = cell
      ? cell.closest("table").tHead.rows[0].cells[cell.cellIndex]
      : field.closest(".form-row")?.querySelector("label");
    if (label) field.setAttribute("aria-label", label.textContent.trim());
  }
}

addEventListener("load", () => setTimeout(nameFields));
addEventListener("formset:added", nameFields);
