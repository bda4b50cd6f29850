#include "route/route.h"

#include "base/text.h"
#include "config/value.h"

#include <stdio.h>
#include <string.h>

#define DEFAULT_RADIUS F16(40)
#define COLLECTABLE_WITHIN F16(96)
#define CHEST F16(28)
#define MAX_LINE 512
#define BLANKS " \t"

typedef struct {
    const char *name;
    int line;
    char *rest; /* of the line, for strtok_r */
    const level_t *level;
    report_t *report;
} parser_t;

static char *next_word(parser_t *parser)
{
    return strtok_r(NULL, BLANKS, &parser->rest);
}

/* Reads a length that is followed by `ending`, and moves `text` past both. */
static bool read_length(const char **text, char ending, fix16_t *length)
{
    char word[MAX_LINE];
    const char *end = strchr(*text, ending);
    if (!end)
        return false;
    (void)snprintf(word, sizeof word, "%.*s", (int)(end - *text), *text);
    *text = end + 1;
    return value_parse_number(word, length) == NUMBER_OK && fix_abs(*length) <= F16(LEVEL_EXTENT);
}

static bool read_point(parser_t *parser, vec3_t *point)
{
    for (int i = 0; i < 3; i++) {
        const char *word = next_word(parser);
        if (!word || !read_length(&word, '\0', &point->axis[i]))
            return report_error(parser->report, parser->name, parser->line,
                                "expected X Y Z: three numbers from -%d to %d", LEVEL_EXTENT,
                                LEVEL_EXTENT);
    }
    return true;
}

static const char *value_of(const char *word, const char *key)
{
    return strncmp(word, key, strlen(key)) == 0 ? word + strlen(key) : NULL;
}

/* What is wrong with the option, or NULL. */
static const char *read_option(const char *word, waypoint_t *waypoint)
{
    const char *radius = value_of(word, "radius="), *in = value_of(word, "in=");
    const char *by = value_of(word, "by="), *hook = value_of(word, "hook=");
    if (radius)
        return read_length(&radius, '\0', &waypoint->radius) && waypoint->radius >= FIX_ONE
                   ? NULL
                   : "give a radius of 1 or more";
    if (in) {
        waypoint->states = strcmp(in, "any") == 0 ? MOVE_BIT(STATE_COUNT) - 1 : 0;
        return waypoint->states || (moves_parse(in, &waypoint->states) &&
                                    waypoint->states < MOVE_BIT(STATE_COUNT))
                   ? NULL
                   : "give `any`, or states such as climb,hang";
    }
    if (by)
        return moves_parse(by, &waypoint->by) ? NULL : "give moves such as wall_run,boost";
    if (hook) {
        waypoint->has_hook = true;
        return read_length(&hook, ',', &waypoint->hook.x) &&
                       read_length(&hook, ',', &waypoint->hook.y) && !strchr(hook, ',') &&
                       read_length(&hook, '\0', &waypoint->hook.z)
                   ? NULL
                   : "give a point as X,Y,Z";
    }
    waypoint->rest = true;
    return strcmp(word, "rest") == 0 ? NULL : "the options are radius=, in=, by=, hook= and rest";
}

/* Whether `rest` gives the option `word` another value. Several `by=` add up. */
static bool is_contradicted(const char *word, const char *rest)
{
    size_t name_length = strcspn(word, "=") + 1;
    while (rest && *rest && !value_of(word, "by=")) {
        rest += strspn(rest, BLANKS);
        size_t length = strcspn(rest, BLANKS);
        if (length >= name_length && strncmp(rest, word, name_length) == 0 &&
            (length != strlen(word) || strncmp(rest, word, length) != 0))
            return true;
        rest += length;
    }
    return false;
}

static bool find_collectable(parser_t *parser, waypoint_t *waypoint)
{
    fix16_t nearest = INT32_MAX;
    for (uint32_t i = 0; i < parser->level->entities.count; i++) {
        const entity_t *entity = &parser->level->entities.items[i];
        if (entity->kind == ENTITY_COLLECTABLE &&
            vec3_is_near(entity->origin, waypoint->point, COLLECTABLE_WITHIN) &&
            vec3_length(vec3_sub(entity->origin, waypoint->point)) < nearest) {
            nearest = vec3_length(vec3_sub(entity->origin, waypoint->point));
            waypoint->entity = (int32_t)i;
        }
    }
    if (nearest == INT32_MAX)
        return report_error(parser->report, parser->name, parser->line,
                            "no collectable is within %d units of there",
                            (int)fix16_to_int(COLLECTABLE_WITHIN));
    waypoint->point = vec3_raised(parser->level->entities.items[waypoint->entity].origin, -CHEST);
    return true;
}

static bool find_finish(parser_t *parser, waypoint_t *waypoint)
{
    for (uint32_t i = 0; i < parser->level->entities.count; i++) {
        const entity_t *entity = &parser->level->entities.items[i];
        if (entity->kind == ENTITY_FINISH) {
            waypoint->point = vec3_lerp(entity->bounds.min, entity->bounds.max, FIX_HALF);
            waypoint->point.z = entity->bounds.min.z;
            return true;
        }
    }
    return report_error(parser->report, parser->name, parser->line,
                        "the level has no trigger_finish");
}

static bool read_waypoint(parser_t *parser, const char *verb, waypoint_t *waypoint)
{
    *waypoint = (waypoint_t){
        .line = parser->line, .radius = DEFAULT_RADIUS, .states = MOVE_BIT(STATE_COUNT) - 1};
    bool read;
    if (strcmp(verb, "to") == 0) {
        waypoint->states = states_with(IS_GROUNDED);
        read = read_point(parser, &waypoint->point);
    } else if (strcmp(verb, "collect") == 0) {
        waypoint->kind = WAYPOINT_COLLECTABLE;
        read = read_point(parser, &waypoint->point) && find_collectable(parser, waypoint);
    } else if (strcmp(verb, "finish") == 0) {
        waypoint->kind = WAYPOINT_FINISH;
        read = find_finish(parser, waypoint);
    } else {
        read = report_error(parser->report, parser->name, parser->line,
                            "`%s` is not a waypoint; use to, collect or finish", verb);
    }
    for (const char *word; read && (word = next_word(parser));) {
        const char *fault = is_contradicted(word, parser->rest) ? "it is given twice; keep one"
                                                                : read_option(word, waypoint);
        if (fault)
            read = report_error(parser->report, parser->name, parser->line,
                                "`%s` is not understood; %s", word, fault);
    }
    return read;
}

static bool read_line(parser_t *parser, char *line, route_t *route)
{
    const char *verb = strtok_r(line, BLANKS, &parser->rest);
    if (!verb)
        return true;
    if (strcmp(verb, "version") == 0) {
        const char *version = next_word(parser);
        fix16_t number = 0;
        return (version && read_length(&version, '\0', &number) && number == F16(ROUTE_VERSION)) ||
               report_error(parser->report, parser->name, parser->line,
                            "this program reads routes of version %d", ROUTE_VERSION);
    }
    waypoint_t waypoint;
    if (!read_waypoint(parser, verb, &waypoint))
        return false;
    buffer_put(&route->memory, &waypoint, sizeof waypoint);
    route->count++;
    return true;
}

bool route_parse(route_t *route, const char *name, const char *text, const level_t *level,
                 report_t *report)
{
    *route = (route_t){0};
    parser_t parser = {.name = name, .level = level, .report = report};
    bool read = true;
    while (*text && read) {
        char line[MAX_LINE] = "";
        size_t length = strcspn(text, "#;/\n");
        length += text[length] == '/' && text[length + 1] != '/'; /* and so is not understood */
        parser.line++;
        if (length < sizeof line) {
            memcpy(line, text, length);
            read = read_line(&parser, text_lower_case(line), route);
        } else {
            read = report_error(report, name, parser.line, "the line is too long for a waypoint");
        }
        text += strcspn(text, "\n");
        text += *text == '\n';
    }
    if (read && route->memory.failed)
        read = report_error(report, name, 0, "out of memory");
    else if (read && route->count == 0)
        read = report_error(report, name, 0, "there are no waypoints; `finish` alone is one");
    route->waypoints = (waypoint_t *)route->memory.data;
    if (!read)
        route_free(route);
    return read;
}

bool route_load(route_t *route, const char *path, const level_t *level, report_t *report)
{
    buffer_t text = {0};
    if (!text_read(path, ROUTE_MAX_BYTES, &text, report))
        return false;
    bool read = route_parse(route, path, text.data ? (const char *)text.data : "", level, report);
    buffer_free(&text);
    return read;
}

void route_free(route_t *route)
{
    buffer_free(&route->memory);
    *route = (route_t){0};
}
