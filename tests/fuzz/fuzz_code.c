/* A seeded course's name is refused, or comes back the same from the forms that are stored. */
#include "fuzz/fuzz.h"

#include "content/seed.h"

#include <string.h>

void fuzz_prepare(void)
{
    static const char *const seeds[] = {"daily", "Weekly:2027-01-31", "race:molak",
                                        "tower:20270125", "piece:a,b"};
    for (size_t i = 0; i < COUNT_OF(seeds); i++)
        fuzz_seed(seeds[i], strlen(seeds[i]));
}

static bool are_same(const seed_t *a, const seed_t *b)
{
    return a->kind == b->kind && strcmp(a->code, b->code) == 0;
}

void fuzz_try(const uint8_t *data, size_t size)
{
    char text[2 * SEED_NAME_SIZE] = "", name[SEED_NAME_SIZE];
    seed_t seed, again;
    report_t *report = fuzz_report();
    const int32_t today = date_to_day((date_t){2027, 1, 31});
    memcpy(text, data, size < sizeof text ? size : sizeof text - 1);
    (void)seed_of_id(text);
    if (!seed_is_meant(text) || !fuzz_verdict(seed_parse(&seed, text, today, report), report))
        return;
    seed_name(&seed, name);
    fuzz_require(seed_parse(&again, name, today, report) && are_same(&seed, &again),
                 "its name gives it back");
    seed_id(&seed, name);
    again = seed_of_id(name);
    fuzz_require(seed.kind == SEED_SAMPLE || are_same(&seed, &again), "its id gives it back");
}
