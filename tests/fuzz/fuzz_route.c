/* A route is refused, or has waypoints that the route finder can follow. */
#include "fuzz/fuzz.h"

#include "route/route.h"

static level_t level;

void fuzz_prepare(void)
{
    static const char seed[] = "version 1\nto 300 0 0 radius=20 in=ground,air by=jump rest\n"
                               "collect 760 0 72 hook=1,2,3 # a star\nfinish in=any\n";
    fuzz_seed(seed, sizeof seed - 1);
    fuzz_seed_folder("", "tools/levels", ".route");
    fuzz_compile(&level, STARTER_MAP);
}

void fuzz_try(const uint8_t *data, size_t size)
{
    buffer_t text;
    route_t route;
    if (!fuzz_text(&text, data, size))
        return;
    report_t *report = fuzz_report();
    if (fuzz_verdict(route_parse(&route, "route", (const char *)text.data, &level, report),
                     report)) {
        for (const waypoint_t *at = route.waypoints; at < route.waypoints + route.count; at++)
            fuzz_require(at->radius > 0 && at->states != 0 &&
                             (uint32_t)at->entity < level.entities.count,
                         "a waypoint can be reached");
        route_free(&route);
    }
    buffer_free(&text);
}
