"""Where the names of earlier releases have gone. It works as `memory.released` does."""

MOVES = {
    "travel.chat.templatetags.staff": "travel.released.staff_tags",
    "travel.handoff.admin": "travel.staff.admin.desk",
    "travel.local.home": "travel.operations.home",
    # Names, under the module's present path.
    "travel.agent.basic.amounts:ages": "travel.agent.basic.people:ages",
    "travel.agent.basic.amounts:party": "travel.agent.basic.people:party",
    "travel.agent.basic.planner:Heard": "travel.released.adapters:Heard",
    "travel.agent.basic.remembering:answer": "travel.agent.basic.recalling:answer",
    "travel.agent.basic.remembering:forget": "travel.agent.basic.forgetting:forget",
    "travel.agent.basic.remembering:incident": "travel.agent.basic.recalling:incident",
    "travel.agent.basic.remembering:tell_all": "travel.agent.basic.recalling:tell_all",
    "travel.agent.basic.words:closest": "travel.released.adapters:closest",
    "travel.agent.complaints:follow": "travel.released.adapters:follow",
    **{
        f"travel.agent.tools.memory:{name}": f"memory.tools.{module}:{name}"
        for module, names in {
            "forgetting": ["FORGET", "Forget"],
            "reading": [
                "LOAD_PROCEDURE",
                "RECALL",
                "RETRIEVE",
                "SEARCH_KNOWLEDGE",
                "Load",
                "Retrieve",
                "Search",
            ],
            "remembering": ["REMEMBER", "Remember"],
        }.items()
        for name in names
    },
    "travel.agent.tools.memory:consent_card": "memory.cards:consent",
    "travel.bookings.fulfilment:take_due": "travel.released.adapters:take_due",
    "travel.operations.pool:TwoLanes": "travel.operations.pool:Lanes",
    "travel.chat.admin:AccountAdmin": "travel.staff.admin.accounts:AccountAdmin",
    "travel.chat.admin:ApiTokenInline": "travel.staff.admin.accounts:ApiTokenInline",
    "travel.chat.admin:TravellerAdmin": "travel.staff.admin.clients:TravellerAdmin",
    "travel.chat.accounts:download": "travel.released.adapters:download",
    "travel.chat.receivers:follow_episode": "travel.released.adapters:follow_episode",
    # Pydantic files a generic's name in whichever module happens to use it first.
    **{
        f"travel.suppliers.duffel.supplier:{generic}[FlightOffer]": (
            f"travel.suppliers.duffel.supplier:{alias}"
        )
        for generic, alias in {"Order": "FlightOrder", "ChangeQuote": "FlightChange"}.items()
    },
    "travel.suppliers.demo.flights:airline_names": "travel.reference.airlines:airline_names",
    "travel.suppliers.demo:airline_names": "travel.reference.airlines:airline_names",
}
