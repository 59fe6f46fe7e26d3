from memory import recall
from memory.models import Conversation, Message


def test_a_russian_question_finds_an_english_message(anna):
    conversation = Conversation.objects.create(client=anna)
    texts = ["The airline lost my suitcase in Lisbon.", "I would like a room with a balcony."]
    recall.index(
        Message.objects.create(conversation=conversation, client=anna, role="user", text=text)
        for text in texts
    )
    assert recall.search(anna.pk, "где потеряли мой чемодан?")[0].text == texts[0]
