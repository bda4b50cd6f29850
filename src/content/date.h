/* Days of the calendar, from 2000 to 2099, as numbers that count from 2000-01-01. */
#ifndef CONTENT_DATE_H
#define CONTENT_DATE_H

#include "base/common.h"

#define DATE_FIRST_YEAR 2000
#define DATE_LAST_YEAR 2099
#define DAY_NONE (-1)
#define DAY_LAST 36524
#define DAY_OF_RELEASE 9831 /* 2026-12-01. A clock that says less has lost the time. */
#define DAYS_A_WEEK 7
#define MONTHS_A_YEAR 12
#define DATE_TEXT_SIZE 16

typedef struct {
    int year, month, day; /* as they are written */
} date_t;

/* DAY_NONE if there is no such date. */
int32_t date_to_day(date_t date);
date_t date_of_day(int32_t day);

int date_month_length(int year, int month);

/* Monday is 0. */
int date_weekday(int32_t day);

/* As 2027-01-31. */
void date_format(int32_t day, char text[DATE_TEXT_SIZE]);

/* By the local clock. DAY_NONE if that is plainly wrong, as on a device that has none. */
int32_t date_today(void);

#endif
