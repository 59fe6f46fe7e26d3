from django.urls import path, re_path

from travel.chat.views import conversations, memory, replies, site, trip

app_name = "chat"
urlpatterns = [
    path("", conversations.chat, name="new"),
    path("chat/send/", conversations.send, name="send"),
    path("chat/<int:pk>/", conversations.chat, name="conversation"),
    path("chat/<int:pk>/end/", conversations.end, name="end"),
    path("chat/<int:pk>/news/", conversations.news, name="news"),
    path("chat/<int:pk>/trip/", trip.bar, name="trip"),
    path("chat/<int:pk>/trip/edit/", trip.edit, name="edit_trip"),
    path("chat/<int:pk>/trip/clear/", trip.clear, name="clear_trip"),
    path("replies/<int:pk>/compare/<uuid:search_id>/", replies.compare, name="compare"),
    path("replies/<int:pk>/", replies.show, name="reply"),
    path("replies/<int:pk>/stream/", replies.stream, name="stream"),
    path("replies/<int:pk>/stop/", replies.stop, name="stop"),
    path("replies/<int:pk>/retry/", replies.retry, name="retry"),
    path("replies/<int:pk>/memories/", replies.memories, name="memories"),
    path("replies/<int:pk>/undo/<int:statement_id>/", replies.undo, name="undo"),
    path("replies/<int:pk>/allow-health/", replies.allow_health, name="allow_health"),
    path("replies/<int:pk>/answer/", replies.answer, name="answer"),
    path("memory/", memory.overview, name="memory"),
    path("memory/panel/", memory.panel, name="panel"),
    path("memory/switches/", memory.switches, name="switches"),
    path("memory/facts/<int:pk>/", memory.correct_fact, name="correct_fact"),
    path("memory/facts/<int:pk>/forget/", memory.forget_fact, name="forget_fact"),
    path("memory/episodes/<int:pk>/", memory.correct_episode, name="correct_episode"),
    path("memory/episodes/<int:pk>/forget/", memory.forget_episode, name="forget_episode"),
    path("memory/facts/<int:pk>/restore/", memory.restore_fact, name="restore_fact"),
    path("memory/episodes/<int:pk>/undo/", memory.undo_episode, name="undo_episode"),
    path("memory/doubts/<int:pk>/", memory.settle, name="settle"),
    path("memory/erase/", memory.erase, name="erase"),
    re_path(r"^memory/download\.(?P<suffix>json|md)$", memory.download, name="download"),
    path("accounts/delete/", memory.delete_account, name="delete_account"),
    path("demo/<str:username>/", site.enter_demo, name="enter_demo"),
]
