"""An agency moves in, with nothing but a browser."""

from playwright.sync_api import expect

from tests.imports import files
from tests.standin import call, say


def upload(page, name, content):
    page.get_by_label("File").set_input_files({"name": name, "mimeType": "", "buffer": content})
    page.get_by_role("button", name="Preview").click()


def test_an_imported_clients_first_message_gets_offers_that_follow_the_list(
    page, model, admin_user
):
    page.goto("/admin/")
    page.get_by_label("Login").fill("admin")
    page.get_by_label("Password").fill("password")
    page.get_by_role("button", name="Sign In").click()

    page.goto("/admin/memory/profile/")
    page.get_by_role("link", name="Import a list").click()
    quiet = ["Иванова Мария", "maria@example.com", "", "Москва", "", "да", ""]
    upload(page, "clients.xlsx", files.workbook(A=[*files.many_clients(5), quiet]))
    page.get_by_role("button", name="Load the clients").click()
    expect(page.locator("#content")).to_contain_text("New clients: 6")
    page.get_by_role("link", name="Open the clients").click()
    page.get_by_role("link", name="Мария Иванова").click()
    page.get_by_role("link", name="Import a chat").click()
    upload(page, "chat.zip", files.zipped(**{"_chat.txt": files.whatsapp("ios-ru")}))
    page.get_by_label("Maria").check()
    page.get_by_role("button", name="Load the chat").click()
    page.get_by_role("link", name="The client's page").click()
    page.get_by_role("button", name="Invite to set a password").click()
    link = page.get_by_label("Link").input_value()

    page.goto("/admin/memory/procedurefile/refund.md/")
    editor = page.get_by_label("Markdown")
    editor.fill(f"{editor.input_value()}\n9. Offer a voucher first.")
    page.get_by_role("button", name="Save").click()
    expect(page.locator("ins")).to_have_text("9. Offer a voucher first.")

    page.context.clear_cookies()
    page.goto(link[link.index("/accounts/") :])
    for name in ("password1", "password2"):
        page.fill(f"[name={name}]", "a long password")
    page.get_by_role("button", name="Save and sign in").click()
    stay = {"check_in": f"{files.NEXT_YEAR}-01-20", "check_out": f"{files.NEXT_YEAR}-01-25"}
    model.agent += [call("search_hotels", city="Barcelona", **stay), say("Here."), say("Voucher?")]
    for message, awaited in [("Hotels in Barcelona", "hidden: noisy"), ("A refund?", "Voucher?")]:
        page.get_by_label("Your message").fill(message)
        page.keyboard.press("Enter")
        expect(page.locator("main")).to_contain_text(awaited)
    assert "Offer a voucher first." in model.sent()[-1].text
