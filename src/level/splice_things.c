#include "level/splice_things.h"

#include <string.h>

/* What is added to a part's numbers, so that they stay its own. */
typedef struct {
    int32_t entity;
    uint32_t name, timer, outline;
} offsets_t;

string_ref_t splice_string(splicer_t *splicer, const char *text)
{
    const string_ref_t start = (string_ref_t)splicer->strings.size;
    if (start > 0 && !text[0])
        return 0;
    buffer_put(&splicer->strings, text, strlen(text) + 1);
    return start;
}

static entity_t placed_entity(const splicer_t *splicer, const stance_t *stance, entity_t entity)
{
    entity.origin = stance_point(stance, entity.origin);
    entity.yaw = stance_yaw(stance, entity.yaw);
    entity.bounds = stance_box(stance, entity.bounds);
    entity.ambience = splicer->world.ambience;
    if (entity.kind == ENTITY_PUSH || entity.kind == ENTITY_WIND)
        entity.vector = stance_direction(stance, entity.vector);
    else if (entity.kind == ENTITY_TELEPORT || entity.kind == ENTITY_BAR ||
             entity.kind == ENTITY_ZIPLINE)
        entity.vector = stance_point(stance, entity.vector);
    return entity;
}

static uint32_t offset_unless_none(uint32_t number, uint32_t offset)
{
    return number ? number + offset : 0;
}

/* Returns the highest name that it gave. */
static uint32_t add_entities(splicer_t *splicer, int number, const offsets_t *offsets)
{
    const splice_part_t *part = &splicer->splice->parts[number];
    const firsts_t *firsts = &splicer->firsts[number];
    uint32_t last_name = offsets->name;
    for (int32_t i = 1; level_has_thing(part->level, i); i++) {
        entity_t entity = placed_entity(splicer, &part->stance, part->level->entities.items[i]);
        entity.next += entity.next == ENTITY_NONE ? 0 : offsets->entity;
        entity.text = splice_string(splicer, level_string(part->level, entity.text));
        entity.button = splice_string(splicer, level_string(part->level, entity.button));
        entity.brush_count = part->is_solid ? entity.brush_count : 0;
        entity.first_brush = entity.brush_count ? entity.first_brush + firsts->brush : 0;
        entity.mover = offset_unless_none(entity.mover, firsts->mover);
        entity.name = offset_unless_none(entity.name, offsets->name);
        entity.target = offset_unless_none(entity.target, offsets->name);
        entity.timer = offset_unless_none(entity.timer, offsets->timer);
        last_name = entity.name > last_name ? entity.name : last_name;
        last_name = entity.target > last_name ? entity.target : last_name;
        SPLICER_ADD(splicer->entities, entity);
    }
    return last_name;
}

static void add_movers(splicer_t *splicer, int number, const offsets_t *offsets)
{
    const splice_part_t *part = &splicer->splice->parts[number];
    const stance_t *stance = &part->stance;
    for (uint32_t i = 0; i < part->level->movers.count; i++) {
        mover_t mover = part->level->movers.items[i];
        mover.entity += offsets->entity;
        mover.bounds = stance_box(stance, mover.bounds);
        mover.reach = stance_box(stance, mover.reach);
        mover.pivot = stance_point(stance, mover.pivot);
        mover.from = stance_direction(stance, mover.from);
        mover.to = stance_direction(stance, mover.to);
        mover.axis = stance_normal(stance, mover.axis);
        /* In a mirror, it turns the other way. */
        if (stance->is_mirrored)
            mover.axis = (normal_t){-mover.axis.x, -mover.axis.y, -mover.axis.z};
        if (!part->is_solid)
            mover.collision_root = mover.first_brush = mover.brush_count = 0;
        mover.first_brush += splicer->firsts[number].brush;
        mover.first_outline += offsets->outline;
        SPLICER_ADD(splicer->movers, mover);
    }
}

static void add_outlines(splicer_t *splicer, const splice_part_t *part)
{
    for (uint32_t i = 0; i < part->level->outlines.count; i++) {
        brush_outline_t outline = part->level->outlines.items[i];
        outline.first_point += SPLICER_COUNT(splicer->outline_points, vec3_t);
        SPLICER_ADD(splicer->outlines, outline);
    }
    for (uint32_t i = 0; i < part->level->outline_points.count; i++) {
        const vec3_t point = stance_direction(&part->stance, part->level->outline_points.items[i]);
        SPLICER_ADD(splicer->outline_points, point);
    }
}

/* Each point leads to the one that follows it in the list. */
static void add_way(splicer_t *splicer)
{
    const splice_t *splice = splicer->splice;
    entity_t last = {.kind = ENTITY_START};
    for (const splice_part_t *part = splice->parts; part < splice->parts + splice->part_count;
         part++) {
        for (uint32_t i = 0; i < part->level->entities.count; i++) {
            if (part->level->entities.items[i].kind != ENTITY_WAY)
                continue;
            last.next = (int32_t)SPLICER_COUNT(splicer->entities, entity_t) + 1;
            if (last.kind == ENTITY_WAY)
                SPLICER_ADD(splicer->entities, last);
            last = placed_entity(splicer, &part->stance, part->level->entities.items[i]);
        }
    }
    last.next = ENTITY_NONE;
    if (last.kind == ENTITY_WAY)
        SPLICER_ADD(splicer->entities, last);
}

void splice_things(splicer_t *splicer)
{
    const splice_t *splice = splicer->splice;
    for (int i = 0; i < splice->entity_count; i++) {
        const entity_t entity = placed_entity(splicer, &(stance_t){0}, splice->entities[i]);
        SPLICER_ADD(splicer->entities, entity);
    }
    uint32_t last_name = 0;
    for (int number = 0; number < splice->part_count; number++) {
        const offsets_t offsets = {(int32_t)SPLICER_COUNT(splicer->entities, entity_t) - 1,
                                   last_name, splicer->world.timer_count,
                                   SPLICER_COUNT(splicer->outlines, brush_outline_t)};
        splicer->firsts[number].mover = SPLICER_COUNT(splicer->movers, mover_t);
        last_name = add_entities(splicer, number, &offsets);
        add_movers(splicer, number, &offsets);
        add_outlines(splicer, &splice->parts[number]);
        splicer->world.timer_count += splice->parts[number].level->world.timer_count;
    }
    add_way(splicer);
}
