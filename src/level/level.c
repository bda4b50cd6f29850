#include "level/level.h"

#include "base/checksum.h"
#include "base/deflate.h"
#include "base/file.h"
#include "base/stored.h"
#include "level/check.h"
#include "level/columns.h"
#include "level/journey.h"

#include <string.h>

static const stored_format_t format = {"HHLV", "compiled level", 2};

#define WORLD_WORDS (sizeof(world_t) / sizeof(uint32_t))

/* Every LEVEL_LIST has this layout. */
typedef LEVEL_LIST(void) any_list_t;

typedef struct {
    size_t offset;
    size_t item_size;
} lump_t;

#define LUMP(list)                                                   \
    {                                                                \
        offsetof(level_t, list), sizeof(*((level_t *)0)->list.items) \
    }

/* The file holds the world, then these lists in this order, each after its count. */
static const lump_t lumps[] = {
    LUMP(entities), LUMP(textures),       LUMP(collision_nodes), LUMP(leaf_brushes), LUMP(brushes),
    LUMP(sides),    LUMP(normals),        LUMP(draw_nodes),      LUMP(faces),        LUMP(corners),
    LUMP(vertices), LUMP(surfaces),       LUMP(light),           LUMP(strings),      LUMP(movers),
    LUMP(outlines), LUMP(outline_points),
};

/* How much of all that a version of the file has. */
typedef struct {
    size_t world_words, entity_size, lump_count;
} layout_t;

static const layout_t layouts[] = {
    [1] = {offsetof(world_t, liquid_root) / sizeof(uint32_t), offsetof(entity_t, flags), 14},
    [2] = {WORLD_WORDS, sizeof(entity_t), COUNT_OF(lumps)},
};

static any_list_t list_of(const level_t *level, const lump_t *lump)
{
    any_list_t list;
    memcpy(&list, (const char *)level + lump->offset, sizeof list);
    return list;
}

size_t level_unpacked_bytes(const level_t *level)
{
    size_t size = 0;
    for (size_t i = 0; i < COUNT_OF(lumps); i++)
        size += list_of(level, &lumps[i]).count * lumps[i].item_size;
    return size;
}

void level_write(const level_t *level, buffer_t *file)
{
    stored_begin(file, &format);
    columns_write(file, &level->world, WORLD_WORDS, sizeof(uint32_t));
    for (size_t i = 0; i < COUNT_OF(lumps); i++) {
        any_list_t list = list_of(level, &lumps[i]);
        buffer_put_u32(file, list.count);
        columns_write(file, list.items, list.count, lumps[i].item_size);
    }
    stored_end(file);
}

_Static_assert(LEVEL_MAX_FILE_BYTES / MEBIBYTE == 64, "read_lump names the limit");

#define OUT_OF_MEMORY "there is not enough memory for it"

/* These return what is wrong, or NULL. */

static const char *read_lump(level_t *level, const lump_t *lump, size_t stored_size, reader_t *body,
                             size_t *room)
{
    uint32_t count = reader_u32(body);
    if (body->failed || count / DEFLATE_MAX_RATIO > body->left / stored_size + 1)
        return "a list runs past the end of the file";
    if (count > *room / stored_size)
        return "it unpacks to more than the limit of 64 MiB";
    *room -= count * stored_size;
    void *items = arena_alloc(&level->memory, count, lump->item_size);
    if (!items)
        return OUT_OF_MEMORY;

    any_list_t list = {items, count};
    memcpy((char *)level + lump->offset, &list, sizeof list);
    return columns_read(body, items, count, lump->item_size, stored_size);
}

static bool note_traits(level_t *level)
{
    uint32_t *traits = ARENA_NEW(&level->memory, uint32_t, level->entities.count + 1);
    if (!traits)
        return false;
    for (uint32_t i = 0; i < level->entities.count; i++) {
        const entity_t *entity = &level->entities.items[i];
        const bool is_wired = entity->flags || entity->target || entity->timer;
        traits[i] = 1U << entity->kind | (is_wired ? THING_IS_WIRED : 0);
        level->kinds |= 1U << entity->kind;
    }
    traits[level->entities.count] = 1U << ENTITY_WAY; /* ends a search in a level with no way */
    level->traits = traits;
    return true;
}

static const char *finish_reading(level_t *level)
{
    const char *fault = level_find_fault(level);
    if (!fault)
        fault = journeys_plan(level);
    if (fault)
        return fault;

    level->texture_flags = ARENA_NEW(&level->memory, surface_flags_t, level->textures.count);
    if (!level->texture_flags || !note_traits(level))
        return OUT_OF_MEMORY;
    for (uint32_t i = 0; i < level->textures.count; i++)
        level->texture_flags[i] = SURFACE_UNLISTED;
    return NULL;
}

static const char *read_body(level_t *level, reader_t *body, uint32_t version)
{
    const layout_t *layout = &layouts[version];
    const size_t word = sizeof(uint32_t);
    size_t room = LEVEL_MAX_FILE_BYTES;
    level->version = version;
    const char *fault = columns_read(body, &level->world, layout->world_words, word, word);
    for (size_t i = 0; !fault && i < layout->lump_count; i++)
        fault =
            read_lump(level, &lumps[i], i ? lumps[i].item_size : layout->entity_size, body, &room);
    if (!fault && body->left)
        fault = "bytes follow its last list";
    return fault ? fault : finish_reading(level);
}

const char *level_complete(level_t *level)
{
    level->version = format.version;
    return finish_reading(level);
}

bool level_open(level_t *level, const char *name, const uint8_t *data, size_t size,
                report_t *report)
{
    *level = (level_t){0};
    stored_t stored;
    if (!stored_open(&stored, &format, name, data, size, report))
        return false;
    const char *fault = read_body(level, &stored.body, stored.version);
    if (!fault)
        return true;
    level_close(level);
    return report_error(report, name, 0, "cannot use this level: %s; compile its map again", fault);
}

bool level_load(level_t *level, const char *path, report_t *report)
{
    buffer_t file = {0};
    if (!file_read(path, LEVEL_MAX_FILE_BYTES, &file, report))
        return false;
    bool opened = level_open(level, path, file.data, file.size, report);
    buffer_free(&file);
    return opened;
}

void level_close(level_t *level)
{
    arena_free(&level->memory);
    *level = (level_t){0};
}

static uint32_t hash_vec3(uint32_t hash, vec3_t v)
{
    for (int i = 0; i < 3; i++)
        hash = hash_word(hash, (uint32_t)v.axis[i]);
    return hash;
}

/* Zeros are left out, so a level that uses nothing new keeps the hash that its records have. */
static uint32_t hash_words(uint32_t hash, const void *first, const void *end)
{
    for (const uint32_t *word = first; (const void *)word < end; word++)
        hash = *word ? hash_word(hash_word(hash, (uint32_t)(word - (const uint32_t *)first)), *word)
                     : hash;
    return hash;
}

uint32_t level_play_hash(const level_t *level)
{
    uint32_t hash = HASH_START;
    for (uint32_t i = 0; i < level->brushes.count; i++) {
        const brush_t *brush = &level->brushes.items[i];
        hash = hash_word(hash, brush->face_count);
        for (uint32_t j = 0; j < brush->face_count; j++) {
            const brush_side_t *side = &level->sides.items[brush->first_side + j];
            const normal_t *normal = &level->normals.items[side_normal(side)];
            hash = hash_vec3(hash, vec3(normal->x, normal->y, normal->z));
            hash = hash_word(hash, (uint32_t)side->distance);
            hash = hash_word(hash, level->texture_flags[side_texture(side)]);
        }
    }
    for (uint32_t i = 0; i < level->entities.count; i++) {
        const entity_t *entity = &level->entities.items[i];
        if (entity->kind == ENTITY_BANNER || entity->kind == ENTITY_BIRDS)
            continue;
        hash = hash_word(hash_word(hash, entity->kind), entity->yaw);
        hash = hash_word(hash_word(hash, (uint32_t)entity->next), (uint32_t)entity->speed);
        hash = hash_vec3(hash, entity->origin);
        hash = hash_vec3(hash_vec3(hash, entity->bounds.min), entity->bounds.max);
        hash = hash_words(hash, &entity->flags, entity + 1);
    }
    for (uint32_t i = 0; i < level->movers.count; i++)
        hash = hash_words(hash, &level->movers.items[i], &level->movers.items[i].collision_root);
    return hash;
}
