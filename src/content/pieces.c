#include "content/pieces.h"

#include "base/text.h"
#include "config/config.h"
#include "config/value.h"

#include <string.h>

#define LONGEST_PIECE 4096 /* on each axis, so that no course can leave the world */
#define LONGEST_TIME (60 * TICKS_PER_SECOND)

static const char *const ROLES[] = {"start",  "race",  "finish", "ground", "foot",     "tower",
                                    "summit", "crown", "storey", "sight",  "landmark", NULL};
static const char *const THEMES[] = {"cascade", "clock_town", "beacon", "windmills",
                                     "orchard", "harbour",    "any",    NULL};
static const char *const SOCKETS[] = {"road", "plank", "landing", NULL};

// clang-format off
#define KEY(label, field, ...) {.section = "piece", .name = (label), .offset = offsetof(piece_t, field), __VA_ARGS__}
#define LENGTH(label, field) KEY(label, field, .kind = CONFIG_NUMBER, .low = F16(-LONGEST_PIECE), .high = F16(LONGEST_PIECE))
static const config_key_t KEYS[] = {
    KEY("role", role, .kind = CONFIG_CHOICE, .choices = ROLES),
    KEY("region", region, .kind = CONFIG_CHOICE, .choices = THEMES),
    KEY("difficulty", difficulty, .kind = CONFIG_WHOLE, .high = DIFFICULTY_MOST),
    KEY("entry", entry, .kind = CONFIG_CHOICE, .choices = SOCKETS),
    KEY("exit", exit, .kind = CONFIG_CHOICE, .choices = SOCKETS),
    KEY("turns", turns, .kind = CONFIG_SWITCH, .high = 1),
    KEY("moves", moves, .kind = CONFIG_SWITCH, .high = 1),
    LENGTH("end_x", end.x), LENGTH("end_y", end.y), LENGTH("end_z", end.z),
    LENGTH("west", box.min.x), LENGTH("south", box.min.y), LENGTH("bottom", box.min.z),
    LENGTH("east", box.max.x), LENGTH("north", box.max.y), LENGTH("top", box.max.z),
    LENGTH("floor", floor),
    KEY("par", par, .kind = CONFIG_WHOLE, .high = LONGEST_TIME),
    KEY("best", best, .kind = CONFIG_WHOLE, .high = LONGEST_TIME),
};
// clang-format on

typedef struct {
    pieces_t *pieces;
    piece_t *piece; /* of the last entry */
    report_t *report;
} reading_t;

const piece_t *pieces_find(const pieces_t *pieces, const char *name)
{
    for (int i = 0; i < pieces->count; i++)
        if (strcmp(pieces->items[i].name, name) == 0)
            return &pieces->items[i];
    return NULL;
}

static piece_t *piece_named(pieces_t *pieces, const char *name)
{
    const piece_t *known = pieces_find(pieces, name);
    if (known)
        return &pieces->items[known - pieces->items];
    if (pieces->count == PIECES_MAX || strlen(name) >= PIECE_NAME_SIZE || strchr(name, '/'))
        return NULL;
    piece_t *piece = &pieces->items[pieces->count++];
    *piece = (piece_t){0};
    memcpy(piece->name, name, strlen(name));
    return piece;
}

static void read_entry(void *context, const ini_entry_t *entry)
{
    static const config_table_t table = {KEYS, COUNT_OF(KEYS)};
    reading_t *reading = context;
    if (!reading->piece || strcmp(reading->piece->name, entry->section) != 0)
        reading->piece = piece_named(reading->pieces, entry->section);
    const config_key_t *key = config_find(&table, "piece", entry->key);
    int32_t value;
    if (!reading->piece)
        report_error(reading->report, entry->file, entry->section_line,
                     "there may be %d pieces, each with a name of under %d letters", PIECES_MAX,
                     PIECE_NAME_SIZE);
    else if (!key)
        report_error(reading->report, entry->file, entry->line, "a piece has no key `%s`",
                     entry->key);
    else if (value_parse(key, entry, &value, reading->report))
        config_put(key, reading->piece, value);
}

static bool read_file(pieces_t *pieces, const char *name, const places_t *places, report_t *report)
{
    char path[FILE_MAX_PATH];
    buffer_t text = {0};
    const int errors = report->errors;
    if (!file_path(path, "%s/" PIECES_FOLDER "/%s", places->data, name))
        return report_error(report, places->data, 0, "this folder's name is too long");
    if (!text_read(path, INI_MAX_FILE_BYTES, &text, report))
        return false;
    ini_file_browse(path, (const char *)text.data, read_entry, &(reading_t){pieces, NULL, report},
                    report);
    buffer_free(&text);
    return report->errors == errors;
}

bool pieces_load(pieces_t *pieces, const places_t *places, report_t *report)
{
    pieces->count = 0;
    return read_file(pieces, "pieces.ini", places, report) &&
           read_file(pieces, "times.ini", places, report);
}

bool piece_path(char path[FILE_MAX_PATH], const piece_t *piece, const char *ending,
                const places_t *places)
{
    return file_path(path, "%s/" PIECES_FOLDER "/%s%s", places->data, piece->name, ending);
}
