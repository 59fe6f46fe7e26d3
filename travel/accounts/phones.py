import re

import phonenumbers


def read(text: str, *, is_russian: bool = False) -> str:
    """In international form, or as bare digits if the country is unknown. Empty if it is none."""
    text = re.sub(r"(?i)^(?:тел|моб|tel|mob|phone)\w*[.:]*|\.0$", "", text.strip()).strip()
    digits = re.sub(r"\D", "", text)
    if not re.fullmatch(r"\(?\+?[\d\s().\-‐-―]+", text) or not 7 <= len(digits) <= 15:
        return ""
    is_international = "+" in text or digits.startswith("00")
    if is_international:
        full = text.lstrip("(") if "+" in text else f"+{digits[2:]}"
    elif re.fullmatch(r"[78]\d{10}", digits) or (is_russian and len(digits) == 10):
        full = f"+7{digits[-10:]}"
    else:
        full = f"+{digits}" if len(digits) > 10 else ""  # A spreadsheet drops the plus.
    try:
        number = phonenumbers.parse(full)
    except phonenumbers.NumberParseException:
        return "" if is_international else digits
    is_sure = is_international or full.startswith("+7")
    if (phonenumbers.is_possible_number if is_sure else phonenumbers.is_valid_number)(number):
        return phonenumbers.format_number(number, phonenumbers.PhoneNumberFormat.E164)
    return "" if is_international else digits
