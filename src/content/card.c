#include "content/card.h"

#include "content/map_title.h"

#include <stdlib.h>
#include <string.h>

// clang-format off
#define LEVEL(field, ...) {.section = "level", .name = #field, .offset = offsetof(card_t, field), __VA_ARGS__}
#define MEDAL(label, medal) \
    {.section = "medals", .name = (label), .offset = offsetof(card_t, medal_seconds[medal]), \
     .kind = CONFIG_NUMBER, .high = F16(30000), .unit = "s", .help = "The time to beat"}
static const config_key_t KEYS[] = {
    LEVEL(title, .kind = CONFIG_TEXT, .help = "Its name in the menus"),
    LEVEL(author, .kind = CONFIG_TEXT, .help = "Who made it"),
    LEVEL(summary, .kind = CONFIG_TEXT, .help = "A line about it"),
    LEVEL(ending, .kind = CONFIG_TEXT, .help = "Shown at the finish"),
    LEVEL(order, .kind = CONFIG_WHOLE, .initial = 1000, .high = 9999, .help = "Its place in the list"),
    LEVEL(region, .kind = CONFIG_TEXT, .help = "Its region on the chart"),
    LEVEL(stars, .kind = CONFIG_WHOLE, .high = 32, .help = "How many it has"),
    LEVEL(lessons, .kind = CONFIG_SWITCH, .high = 1, .help = "Its hints wait for their moves"),
    LEVEL(first_release, .kind = CONFIG_SWITCH, .high = 1, .help = "It was in release 0.1"),
    LEVEL(continuous, .kind = CONFIG_SWITCH, .high = 1, .help = "It is one long climb"),
    MEDAL("gold", MEDAL_GOLD),
    MEDAL("silver", MEDAL_SILVER),
    MEDAL("bronze", MEDAL_BRONZE),
};
// clang-format on
static const config_table_t TABLE = {KEYS, COUNT_OF(KEYS)};

static bool find_companion(char path[FILE_MAX_PATH], const listing_t *listing,
                           const places_t *places, const char *folder, const char *ending)
{
    if (!listing->shipped)
        return listing_find_beside(path, listing, ending);
    return file_path(path, "%s/%s/%s%s", places->data, folder, listing->name, ending) &&
           file_exists(path);
}

bool card_path(char path[FILE_MAX_PATH], const listing_t *listing, const places_t *places)
{
    return find_companion(path, listing, places, "cards", CARD_ENDING);
}

static void check_medals(const card_t *card, const char *path, report_t *report)
{
    fix16_t faster = 0;
    for (medal_t medal = MEDAL_GOLD; medal != MEDAL_NONE; medal--) {
        fix16_t seconds = card->medal_seconds[medal];
        if (seconds > 0 && seconds < faster) {
            report_warning(report, path, 0,
                           "a medal cannot be won; make gold the shortest time, and bronze the "
                           "longest");
            return;
        }
        faster = int_max(faster, seconds);
    }
}

/* Rounded up to a whole second. */
static fix16_t seconds_for(int32_t ticks, int percent)
{
    const int32_t unit = PERCENT * TICKS_PER_SECOND;
    return (ticks * percent + unit - 1) / unit * FIX_ONE;
}

void card_of_blueprint(card_t *card, const blueprint_t *blueprint)
{
    enum {
        GOLD_OF_BEST = 96,
        SILVER_OF_PAR = 130,
        BRONZE_OF_PAR = 220,
        TOWER_BRONZE_OF_PAR = 400, /* which allows for a fall or two */
    };
    config_defaults(&TABLE, card);
    (void)snprintf(card->title, sizeof card->title, "%s", blueprint->title);
    (void)snprintf(card->summary, sizeof card->summary, "%s", blueprint->summary);
    card->continuous = blueprint->is_tower;
    card->medal_seconds[MEDAL_GOLD] = seconds_for(blueprint->best, GOLD_OF_BEST);
    card->medal_seconds[MEDAL_SILVER] = seconds_for(blueprint->par, SILVER_OF_PAR);
    card->medal_seconds[MEDAL_BRONZE] =
        seconds_for(blueprint->par, blueprint->is_tower ? TOWER_BRONZE_OF_PAR : BRONZE_OF_PAR);
}

bool card_load(card_t *card, const listing_t *listing, const places_t *places, report_t *report)
{
    char path[FILE_MAX_PATH];
    bool good = true;
    config_defaults(&TABLE, card);
    if (listing_is_seeded(listing)) {
        /* Loading the course tells of any fault. */
        blueprint_t *blueprint =
            blueprint_create(&listing->seed, places, &(report_t){.quiet = true});
        if (blueprint)
            card_of_blueprint(card, blueprint);
        free(blueprint);
    } else if (card_path(path, listing, places)) {
        good = config_load(&TABLE, card, path, report);
        check_medals(card, path, report);
    }
    if (!card->title[0])
        map_title_read(card->title, sizeof card->title, listing->path);
    if (!card->title[0])
        (void)snprintf(card->title, sizeof card->title, "%s", path_name(listing->name));
    return good;
}

bool card_main_run_path(char path[FILE_MAX_PATH], const listing_t *listing, const places_t *places)
{
    return find_companion(path, listing, places, "runs", ".run");
}

bool card_run_path(char path[FILE_MAX_PATH], const listing_t *listing, const places_t *places)
{
    return (listing->shipped && find_companion(path, listing, places, "runs/gold", ".run")) ||
           card_main_run_path(path, listing, places);
}

bool card_picture_path(char path[FILE_MAX_PATH], const listing_t *listing, const places_t *places)
{
    return find_companion(path, listing, places, "cards", ".png");
}

int32_t card_medal_ticks(const card_t *card, medal_t medal)
{
    return fix_mul(card->medal_seconds[medal], TICKS_PER_SECOND);
}

medal_t card_medal(const card_t *card, int32_t ticks)
{
    medal_t medal = MEDAL_GOLD;
    while (medal != MEDAL_NONE && (ticks == 0 || ticks > card_medal_ticks(card, medal)))
        medal--;
    return medal;
}
