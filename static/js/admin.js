// Django's admin leaves its search box and its autocomplete fields without a name to read out.
function nameFields() {
  const search = document.querySelector("#changelist-search [type=submit]");
  document.querySelector("#searchbar")?.setAttribute("aria-label", search.value);

  for (const field of document.querySelectorAll(".select2 [role=combobox], .select2 [role=textbox]")) {
    const cell = field.closest("td");
    const label = cell
      ? cell.closest("table").tHead.rows[0].cells[cell.cellIndex]
      : field.closest(".form-row")?.querySelector("label");
    if (label) field.setAttribute("aria-label", label.textContent.trim());
  }
}

addEventListener("load", () => setTimeout(nameFields));
addEventListener("formset:added", nameFields);
