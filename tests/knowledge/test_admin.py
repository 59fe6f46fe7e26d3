import pytest
from django.contrib.auth.models import Permission
from django.core.files.uploadedfile import SimpleUploadedFile
from playwright.sync_api import expect

from memory import knowledge
from memory.models import Document, Entity, Relation
from tests.knowledge import files
from tests.knowledge.files import load
from travel.local.daemons import wait_for

DOCUMENTS = "/admin/memory/document/"
PETS = "Кошка летит в салоне за 60 евро."


@pytest.fixture
def upload(admin_client, django_capture_on_commit_callbacks):
    def post(name, content, url=f"{DOCUMENTS}add/", **more):
        with django_capture_on_commit_callbacks(execute=True):
            response = admin_client.post(url, {"files": SimpleUploadedFile(name, content), **more})
        return admin_client.get(response.url) if response.status_code == 302 else response

    return post


def test_a_refused_upload_names_the_cause_and_keeps_the_earlier_version(upload):
    upload("pets.pdf", files.pdf(("Cats fly free.", 10, 700)))
    assert "looks scanned" in upload("pets.pdf", files.pdf()).text
    assert [each.text for each in knowledge.everything()] == ["Cats fly free."]


def test_a_new_version_may_be_another_file(upload):
    document = load("rules/pets.md", "No pets.")
    upload("new.txt", PETS.encode(), f"{DOCUMENTS}{document.pk}/replace/")
    assert [each.text for each in knowledge.everything()] == [PETS]


def test_a_replacement_under_a_new_name_stays_one_document(upload):
    document = load("Terms.md", "# Terms\n\nIt is 10 EUR.")
    upload("Terms 2027.md", b"# Terms\n\nIt is 20 EUR.", f"{DOCUMENTS}{document.pk}/replace/")
    page = upload("Terms 2027.md", b"# Terms\n\nIt is 30 EUR.").text
    assert [each.text for each in knowledge.everything()] == ["It is 30 EUR."]
    assert "Terms 2027.md" in page


def test_a_replacement_cannot_take_another_documents_name(upload):
    first, _second = load("a.md", "One."), load("b.md", "Two.")
    assert "already comes from" in upload("b.md", b"New.", f"{DOCUMENTS}{first.pk}/replace/").text
    assert [each.text for each in knowledge.everything()] == ["One.", "Two."]


def test_a_list_of_people_is_loaded_only_if_staff_say_so(upload):
    guides = "ФИО;Язык\nАнна;финский\nОлег;немецкий\nИван;польский".encode()
    assert "looks like a list of people" in upload("a.csv", guides).text
    assert knowledge.everything() == []
    assert "looks like a list of people" in upload("a.csv", guides, people="on").text
    assert len(knowledge.everything()) == 3


def test_the_request_only_keeps_the_file(admin_client):
    file = SimpleUploadedFile("a.pdf", b"Not a PDF")
    response = admin_client.post(f"{DOCUMENTS}add/", {"files": file}, follow=True)
    assert "being read" in response.text
    assert response["Refresh"]


def test_staff_see_what_was_read_and_what_was_not_in_their_language(upload, admin_client):
    page = upload("a.html", b"<h1>Hire</h1><h2>Skis</h2><img src=a><p>&lt;b&gt;20 EUR").text
    assert "[Hire] Skis</b><br>&lt;b&gt;20 EUR" in page
    assert "Pictures were not read: 1." in page
    assert (
        "Картинки не прочитаны: 1."
        in admin_client.get(
            f"{DOCUMENTS}{Document.objects.get().pk}/change/", HTTP_ACCEPT_LANGUAGE="ru"
        ).text
    )


def test_deleting_a_document_takes_it_out_of_search(admin_client):
    document = load("pets.md", PETS)
    assert admin_client.get(f"{DOCUMENTS}{document.pk}/change/").status_code == 200
    admin_client.post(f"{DOCUMENTS}{document.pk}/delete/", {"post": "yes"})
    assert knowledge.search(PETS) == []


def test_staff_who_may_only_look_cannot_upload(client, anna):
    anna.is_staff = True
    anna.save()
    client.force_login(anna)
    assert client.get(f"{DOCUMENTS}try/").status_code == 403
    anna.user_permissions.add(Permission.objects.get(codename="view_document"))
    assert client.get(f"{DOCUMENTS}try/").status_code == 200
    response = client.post(f"{DOCUMENTS}add/", {"files": SimpleUploadedFile("a.md", b"Text.")})
    assert response.status_code == 403
    assert not Document.objects.exists()
    assert client.post(f"{DOCUMENTS}samples/").status_code == 403


def test_a_documents_text_stays_text(admin_client):
    document = load("a.txt", "Pets: <script>alert(1)</script> fly free.")
    for url in [document.get_absolute_url(), f"{DOCUMENTS}try/?q=pets"]:
        assert "&lt;script&gt;alert" in admin_client.get(url).text


def test_staff_upload_search_and_approve_in_a_browser(page, admin_client, site):
    city = Entity.objects.create(name="Porto", kind="city")
    hotel = Entity.objects.create(name="Hotel Sol", kind="hotel")
    hotel.relations.create(predicate="in", target=city)
    proposal = hotel.relations.create(predicate="noise", warning=True, status="proposed")
    session = admin_client.cookies["sessionid"].value
    page.context.add_cookies([{"name": "sessionid", "value": session, "url": site.url}])

    page.goto(f"{DOCUMENTS}add/")
    file = {"name": "pets.txt", "mimeType": "text/plain", "buffer": PETS.encode("cp1251")}
    page.get_by_label("Files").set_input_files(file)
    page.get_by_role("button", name="Upload").click()
    expect(page.get_by_text("“pets.txt”: received")).to_be_visible()
    assert wait_for(knowledge.everything, 60)
    expect(page.locator(".fragments li")).to_contain_text(PETS)
    page.goto(DOCUMENTS)
    page.get_by_role("link", name="Try a search").click()
    page.get_by_label("A client's question").fill("Can my cat fly in the cabin?")
    page.keyboard.press("Enter")
    expect(page.locator(".knowledge-ranking tbody tr").first).to_contain_text(PETS)

    page.goto("/admin/memory/relation/?status__exact=proposed")
    page.locator("#action-toggle").check()
    page.get_by_label("Action:").select_option("approve")
    page.get_by_role("button", name="Go").click()
    expect(page.get_by_text("Hotel Sol → noise: approved")).to_be_visible()
    assert Relation.objects.get(pk=proposal.pk).status == "approved"

    page.goto(f"/admin/memory/entity/{city.pk}/change/")
    page.locator("svg").get_by_role("link", name="Hotel Sol").click()
    expect(page.locator("svg .is-warning")).to_contain_text("noise")
