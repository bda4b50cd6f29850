#include "compile/map.h"

#include "base/text.h"
#include "compile/numbering.h"
#include "compile/scanner.h"
#include "level/level.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

#define MIN_SCALE 1e-6
#define MAX_GROUP_DEPTH 64

typedef struct {
    scanner_t scanner;
    LIST(map_side_t) sides; /* of the brush being read */
    int brush_count, side_count, key_count;
    numbering_t textures;
} parser_t;

mapping_t mapping_default(point_t normal)
{
    /* The nudge gives ties at 45 degrees to Z and then X, whatever the rounding. */
    const double nudge = 1 + 1e-9;
    int main_axis = point_main_axis(point(normal.x * nudge, normal.y, normal.z * nudge * nudge));
    return (mapping_t){
        .axis = {point_on_axis(main_axis == 0 ? 1 : 0, 1),
                 point_on_axis(main_axis == 2 ? 1 : 2, -1)},
    };
}

static point_t read_point(scanner_t *scanner, const char *what)
{
    point_t result;
    for (int i = 0; i < 3; i++)
        result.axis[i] = scanner_number(scanner, what);
    return result;
}

static flat_t read_flat(scanner_t *scanner)
{
    point_t points[3];
    for (int i = 0; i < 3; i++) {
        scanner_expect(scanner, '(', "`(` to start one of a face's three points");
        points[i] = read_point(scanner, "a coordinate");
        scanner_expect(scanner, ')', "`)` after three coordinates");
    }
    point_t normal = point_normalize(
        point_cross(point_sub(points[0], points[1]), point_sub(points[2], points[1])));
    return (flat_t){normal, point_dot(normal, points[1])};
}

static mapping_t read_valve_axes(scanner_t *scanner)
{
    mapping_t mapping;
    for (int i = 0; i < 2; i++) {
        scanner_expect(scanner, '[', "`[` to start a texture axis");
        mapping.axis[i] = read_point(scanner, "a number in a texture axis");
        mapping.offset[i] = scanner_number(scanner, "the texture's offset");
        scanner_expect(scanner, ']', "`]` after a texture axis's four numbers");
    }
    scanner_number(scanner, "the texture's rotation"); /* the axes already hold it */
    return mapping;
}

static mapping_t read_standard_axes(scanner_t *scanner, point_t normal)
{
    const mapping_t plain = mapping_default(normal);
    mapping_t mapping;
    for (int i = 0; i < 2; i++)
        mapping.offset[i] = scanner_number(scanner, "the texture's offset");
    double rotation = scanner_number(scanner, "the texture's rotation");
    double sine = real_sin(rotation);
    double cosine = real_cos(rotation);
    mapping.axis[0] = point_along(point_scale(plain.axis[0], cosine), plain.axis[1], -sine);
    mapping.axis[1] = point_along(point_scale(plain.axis[1], cosine), plain.axis[0], sine);
    return mapping;
}

static map_side_t read_side(scanner_t *scanner)
{
    map_side_t side = {.line = scanner->line};
    side.flat = read_flat(scanner);
    side.texture = text_lower_case(scanner_word(scanner, "a texture name"));
    side.mapping = scanner_peek(scanner) == '[' ? read_valve_axes(scanner)
                                                : read_standard_axes(scanner, side.flat.normal);
    for (int i = 0; i < 2; i++) {
        double scale = scanner_number(scanner, "the texture's scale");
        if (fabs(scale) > MIN_SCALE)
            side.mapping.axis[i] = point_scale(side.mapping.axis[i], 1 / scale);
    }
    /* Quake 2 and 3 add flags that mean nothing here. */
    scanner_skip_numbers(scanner);
    return side;
}

static void refuse_quake3_block(scanner_t *scanner)
{
    static const char *const blocks[] = {"patchDef", "brushDef", "terrainDef"};
    scanner_peek(scanner);
    for (size_t i = 0; i < COUNT_OF(blocks); i++)
        if (strncasecmp(scanner->next, blocks[i], strlen(blocks[i])) == 0)
            job_fail(scanner->job, scanner->line,
                     "Quake 3 `%s` blocks are not supported; use plain brushes, saved in the "
                     "Standard or Valve 220 format",
                     blocks[i]);
}

static void check_length(job_t *job, int line, const char *text)
{
    if (strlen(text) > LEVEL_MAX_STRING_LENGTH)
        job_fail(job, line, "a name or a value may have %d characters at most",
                 LEVEL_MAX_STRING_LENGTH);
}

static map_brush_t read_brush(parser_t *parser)
{
    scanner_t *scanner = &parser->scanner;
    job_t *job = scanner->job;
    int line = scanner->line;
    if (++parser->brush_count > MAP_MAX_BRUSHES)
        job_fail(job, line, "a map may have %d brushes at most", MAP_MAX_BRUSHES);
    refuse_quake3_block(scanner);

    parser->sides.count = 0;
    while (!scanner_accept(scanner, '}')) {
        if (scanner_peek(scanner) != '(')
            scanner_fail(scanner, "a face, or `}` to end the brush");
        if (parser->sides.count == MAP_MAX_SIDES)
            job_fail(job, line, "a brush may have %d faces at most; split it", MAP_MAX_SIDES);
        if (++parser->side_count > MAP_MAX_ALL_SIDES)
            job_fail(job, scanner->line, "a map may have %d faces at most", MAP_MAX_ALL_SIDES);
        map_side_t side = read_side(scanner);
        check_length(job, side.line, side.texture);
        if (job_number(job, &parser->textures, side.texture, strlen(side.texture)) >=
            LEVEL_MAX_TEXTURES)
            job_fail(job, side.line, "a map may use %d textures at most", LEVEL_MAX_TEXTURES);
        LIST_ADD(job, parser->sides, side);
    }
    map_side_t *sides = job_copy(job, parser->sides.items, parser->sides.count, sizeof *sides);
    return (map_brush_t){sides, (int)parser->sides.count, line};
}

static map_key_t read_key(scanner_t *scanner)
{
    map_key_t key = {.line = scanner->line};
    key.name = text_lower_case(scanner_word(scanner, "a key"));
    if (scanner_peek(scanner) != '"' || scanner->line != key.line)
        job_fail(scanner->job, key.line, "the key \"%.64s\" needs a value in quotes after it",
                 key.name);
    key.value = scanner_word(scanner, "a value");
    check_length(scanner->job, key.line, key.value);
    return key;
}

static map_entity_t read_entity(parser_t *parser)
{
    scanner_t *scanner = &parser->scanner;
    scanner_expect(scanner, '{', "`{` to start an entity");
    map_entity_t entity = {.line = scanner->line};
    while (!scanner_accept(scanner, '}')) {
        if (scanner_accept(scanner, '{'))
            LIST_ADD(scanner->job, entity.brushes, read_brush(parser));
        else if (scanner_peek(scanner) != '"')
            scanner_fail(scanner, "a key in quotes, a brush, or `}` to end the entity");
        else if (entity.keys.count == MAP_MAX_KEYS)
            job_fail(scanner->job, entity.line, "an entity may have %d keys at most", MAP_MAX_KEYS);
        else if (++parser->key_count > MAP_MAX_ALL_KEYS)
            job_fail(scanner->job, scanner->line, "a map may have %d keys at most",
                     MAP_MAX_ALL_KEYS);
        else
            LIST_ADD(scanner->job, entity.keys, read_key(scanner));
    }
    return entity;
}

map_entity_t map_parse_head(job_t *job, const char *text)
{
    scanner_t scanner = {job, text, 1};
    map_entity_t entity = {0};
    scanner_expect(&scanner, '{', "`{` to start an entity");
    while (scanner_peek(&scanner) == '"')
        LIST_ADD(job, entity.keys, read_key(&scanner));
    return entity;
}

const map_key_t *map_key(const map_entity_t *entity, const char *name)
{
    for (uint32_t i = entity->keys.count; i-- > 0;)
        if (strcmp(entity->keys.items[i].name, name) == 0)
            return &entity->keys.items[i];
    return NULL;
}

const char *map_value(const map_entity_t *entity, const char *name)
{
    const map_key_t *key = map_key(entity, name);
    return key ? key->value : "";
}

void map_set(job_t *job, map_entity_t *entity, const char *name, const char *value)
{
    value = job_copy(job, value, strlen(value) + 1, 1);
    for (uint32_t i = 0; i < entity->keys.count; i++)
        if (strcmp(entity->keys.items[i].name, name) == 0)
            entity->keys.items[i].value = value;
    if (!map_key(entity, name))
        LIST_ADD(job, entity->keys, (map_key_t){name, value, entity->line});
}

/* As whole thousandths, which every C library and locale prints alike. */
void map_set_numbers(job_t *job, map_entity_t *entity, const char *name, const double *values,
                     int count)
{
    const double thousand = 1000;
    char text[LEVEL_MAX_STRING_LENGTH] = "";
    for (int i = 0, used = 0; i < count; i++)
        used += snprintf(text + used, sizeof text - (size_t)used, "%s%llde-3", i ? " " : "",
                         (long long)floor(values[i] * thousand + 0.5));
    map_set(job, entity, name, text);
}

static bool says_omit(const map_entity_t *entity)
{
    return strcmp(map_value(entity, "_tb_layer_omit_from_export"), "1") == 0;
}

/* TrenchBroom writes layers and groups as entities with an id, which their members name. The
 * world is the default layer. */
static void drop_omitted_layers(job_t *job, map_t *map)
{
    numbering_t ids = {0};
    const map_entity_t **owners = JOB_NEW(job, const map_entity_t *, 2 * (size_t)map->count + 1);
    uint32_t *parents = JOB_NEW(job, uint32_t, map->count);
    const uint32_t no_parent = job_number(job, &ids, "", 0);
    for (uint32_t i = 0; i < map->count; i++) {
        const map_entity_t *entity = &map->items[i];
        const char *id = map_value(entity, "_tb_id");
        const char *parent =
            map_value(entity, map_key(entity, "_tb_group") ? "_tb_group" : "_tb_layer");
        parents[i] = job_number(job, &ids, parent, strlen(parent));
        if (id[0])
            owners[job_number(job, &ids, id, strlen(id))] = entity;
    }
    owners[no_parent] = NULL;

    map_t kept = {0};
    LIST_ADD(job, kept, map->items[0]);
    for (uint32_t i = 1; i < map->count; i++) {
        const map_entity_t *layer = &map->items[i];
        for (int depth = 0; depth < MAX_GROUP_DEPTH && owners[parents[layer - map->items]]; depth++)
            layer = owners[parents[layer - map->items]];
        if (strcmp(map_value(layer, "_tb_type"), "_tb_layer") != 0)
            layer = &map->items[0];
        if (!says_omit(layer))
            LIST_ADD(job, kept, map->items[i]);
    }
    if (says_omit(&kept.items[0]))
        kept.items[0].brushes.count = 0;
    *map = kept;
}

map_t map_parse(job_t *job, const char *text)
{
    parser_t parser = {.scanner = {job, text, 1}};
    map_t map = {0};
    do {
        if (map.count == MAP_MAX_ENTITIES)
            job_fail(job, parser.scanner.line, "a map may have %d entities at most",
                     MAP_MAX_ENTITIES);
        LIST_ADD(job, map, read_entity(&parser));
    } while (scanner_peek(&parser.scanner));
    drop_omitted_layers(job, &map);
    return map;
}
