#include "content/date.h"

#include <stdio.h>
#include <time.h>

enum {
    DAYS_A_YEAR = 365,
    FIRST_WEEKDAY = 5, /* a Saturday */
    TM_FIRST_YEAR = 1900,
};

/* In these hundred years, every fourth is a leap year. */
int date_month_length(int year, int month)
{
    static const uint8_t lengths[MONTHS_A_YEAR] = {31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
    return lengths[month - 1] + (month == 2 && year % 4 == 0);
}

int32_t date_to_day(date_t date)
{
    if (date.year < DATE_FIRST_YEAR || date.year > DATE_LAST_YEAR || date.month < 1 ||
        date.month > MONTHS_A_YEAR || date.day < 1 ||
        date.day > date_month_length(date.year, date.month))
        return DAY_NONE;
    const int years = date.year - DATE_FIRST_YEAR;
    int32_t day = years * DAYS_A_YEAR + (years + 3) / 4 + date.day - 1;
    for (int month = 1; month < date.month; month++)
        day += date_month_length(date.year, month);
    return day;
}

date_t date_of_day(int32_t day)
{
    date_t date = {DATE_FIRST_YEAR + day * 4 / (4 * DAYS_A_YEAR + 1), 1, 1};
    date.day += day - date_to_day(date);
    while (date.month < MONTHS_A_YEAR && date.day > date_month_length(date.year, date.month))
        date.day -= date_month_length(date.year, date.month++);
    return date;
}

int date_weekday(int32_t day)
{
    return (day + FIRST_WEEKDAY) % DAYS_A_WEEK;
}

void date_format(int32_t day, char text[DATE_TEXT_SIZE])
{
    const date_t date = date_of_day(day);
    (void)snprintf(text, DATE_TEXT_SIZE, "%04u-%02u-%02u", (uint16_t)date.year, (uint8_t)date.month,
                   (uint8_t)date.day);
}

int32_t date_today(void)
{
    const time_t now = time(NULL);
    struct tm local;
    if (!localtime_r(&now, &local))
        return DAY_NONE;
    const int32_t day =
        date_to_day((date_t){TM_FIRST_YEAR + local.tm_year, local.tm_mon + 1, local.tm_mday});
    return day >= DAY_OF_RELEASE ? day : DAY_NONE;
}
