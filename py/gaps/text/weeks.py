"""The day on which each region's calendars begin the week, as Unicode's CLDR has it."""

MONDAY, FRIDAY, SATURDAY, SUNDAY = 0, 4, 5, 6
REGIONS = {
    FRIDAY: "MV",
    SATURDAY: "AF BH DJ DZ EG IQ IR JO KW LY OM QA SD SY",
    SUNDAY: "AG AS BD BR BS BT BW BZ CA CO DM DO ET GT GU HK HN ID IL IN IS JM JP KE KH KR LA MH"
    " MM MO MT MX MZ NI NP PA PE PH PK PR PT PY SA SG SV TH TT TW UM US VE VI WS YE ZA ZW",
}


def first_weekday_in(region: str) -> int:
    return next((day for day, regions in REGIONS.items() if region in regions.split()), MONDAY)
