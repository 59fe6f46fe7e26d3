import pytest

from travel.agent.basic import statements


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("I'm vegan, what would you suggest?", {"diet": "vegan"}),
        ("Can you remember that I'm vegan?", {"diet": "vegan"}),
        ("I am vegetarian, not vegan", {"diet": "vegetarian"}),
        ("Я не ем мясо", {"diet": "vegetarian"}),
        ("I'm not vegan any more", {"diet": "none"}),
        ("I used to be vegan", {}),
        ("Find me a vegan restaurant", {}),
        ("My wife and I are vegan", {"diet": "vegan", "wife.diet": "vegan"}),
        ("Мы с мужем веганы", {"diet": "vegan", "husband.diet": "vegan"}),
        ("My wife is vegan and prefers the window", {"wife.diet": "vegan", "wife.seat": "window"}),
        ("У меня жена вегетарианка", {"wife.diet": "vegetarian"}),
        ("My cousin is vegan and loves the aisle", {}),
        ("I don't like the window seat", {}),
        ("I prefer aisle over window", {"seat": "aisle"}),
        ("I like a room with a big window", {}),
        ("I hate noisy hotels", {"quiet": True}),
        ("Мне важна тишина", {"quiet": True}),
        ("Нужен тихий отель в Риме с завтраком", {}),
        ("Хочу опять в Барселону на майские, в этот раз потише", {}),
        ("I moved from Kazan to Sochi", {"home_city": "Sochi"}),
        ("Раньше жил в Казани, теперь живу в Сочи", {"home_city": "Сочи"}),
        ("I have a British passport and I want to go to Japan", {"citizenship": "GB"}),
        ("I love Italian food", {}),
        ("Rome in May, budget 900 EUR", {}),
        ("Hotel Arts wasn't noisy at all, we loved it", {"liked_hotel": "Hotel Arts"}),
        ("I didn't like Hotel Arts", {"avoid_hotel": "Hotel Arts"}),
        ("I'm Vegan", {"diet": "vegan"}),
        ("Call me tomorrow", {}),
        ("I loved working at Google", {}),
        ("I'm vegan, so maybe Berlin would suit me", {"diet": "vegan"}),
        ("I'm vegan, just kidding", {}),
        ("Rome, vegan, quiet", {}),
        ("Can you remember Hotel Arts?", {}),
        ("I live in Leeds", {"home_city": "Leeds"}),
        ("Живу в Урюпинске", {"home_city": "Урюпинск"}),
        ("I live in Spain", {}),
        ("We loved it at Casa Marina", {"liked_hotel": "Casa Marina"}),
        ("We loved it in Lisbon", {}),
        ("Хочу попробовать бизнес-класс", {}),
        ("Hotel Arts looks lovely", {}),
        ("Window seat for me, always.", {"seat": "window"}),
        ("I can't start the day without breakfast", {"breakfast": True}),
        ("I'm Canadian, by the way", {"citizenship": "CA"}),
    ],
)
def test_what_is_plainly_stated(text, expected):
    found = statements.read(text)
    assert {f"{s.subject}.{s.key}".removeprefix("self."): s.value for s in found} == expected
    assert all(each.quote in text for each in found)
