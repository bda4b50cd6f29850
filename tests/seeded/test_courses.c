/* The generator: the shape of its courses, and that they never change. COURSES sets how many of
 * each kind are planned. */
#include "base/checksum.h"
#include "content/card.h"
#include "content/loaded_level.h"
#include "content/sights.h"
#include "level/trace.h"
#include "support/unit.h"

#include <inttypes.h>

#define STORED "tests/seeded/version1.txt"
#define TOWER_HEIGHT F16(4800)
#define LONGEST_FLIGHT F16(700) /* a wall run and a boost, with nothing to spare */

static places_t places;
static blueprint_t *blueprint;

static int set_up(void **state)
{
    (void)state;
    assert_true(places_find_data(&places, "build/data", &(report_t){0}));
    blueprint = blueprint_create(&(seed_t){SEED_RACE, "A"}, &places, &(report_t){0});
    return !blueprint;
}

static int tear_down(void **state)
{
    (void)state;
    free(blueprint);
    return 0;
}

static void plan(seed_t seed)
{
    assert_true(blueprint_redo(blueprint, &seed, &(report_t){0}));
}

static const piece_t *piece_at(int index)
{
    return blueprint->parts[index].piece;
}

static void check_shape(void)
{
    const int last = blueprint->way_count - 2;
    int breathers = 0, of_theme[2] = {0};
    for (int i = 1; i <= last; i++) {
        breathers += piece_at(i)->difficulty == DIFFICULTY_BREATHER;
        for (int theme = 0; theme < 2; theme++)
            of_theme[theme] += piece_at(i)->region == blueprint->themes[theme];
        for (int j = 1; j < i; j++)
            assert_ptr_not_equal(piece_at(i), piece_at(j));
    }
    for (int i = 1; i < blueprint->way_count; i++) {
        const placed_piece_t *before = &blueprint->parts[i - 1];
        const vec3_t end = stance_point(&before->stance, before->piece->end);
        assert_int_equal(piece_at(i)->entry, before->piece->exit);
        assert_true(vec3_is_near(end, blueprint->parts[i].stance.shift, 0));
    }
    assert_int_equal(piece_at(1)->difficulty, 1);
    assert_int_equal(piece_at(last)->difficulty, DIFFICULTY_MOST);
    assert_true(breathers >= 1 && of_theme[0] >= 3 && of_theme[1] >= 2);
}

TEST(test_every_race_has_its_shape_and_about_45_seconds)
{
    for (long i = 0; i < case_count("COURSES", 1000); i++) {
        plan(i % 2 ? seed_from_chance(SEED_RACE, (uint32_t)i)
                   : seed_of_day(SEED_RACE, (int32_t)((DAY_OF_RELEASE + i / 2) % (DAY_LAST + 1))));
        check_shape();
        assert_in_range(blueprint->par, 42 * TICKS_PER_SECOND, 48 * TICKS_PER_SECOND);
        const vec3_t sun = stance_direction(&blueprint->parts->stance, vec3(-1, -1, 0));
        for (int part = 0; part < blueprint->count; part++)
            assert_true(vec3_is_near(
                stance_direction(&blueprint->parts[part].stance, vec3(-1, -1, 0)), sun, 0));
    }
}

TEST(test_every_tower_has_its_shape_and_150_metres)
{
    for (long i = 0; i < case_count("COURSES", 300); i++) {
        plan(seed_from_chance(SEED_TOWER, (uint32_t)i));
        check_shape();
        const placed_piece_t *summit = &blueprint->parts[blueprint->way_count - 1];
        assert_int_equal(summit->stance.shift.z + summit->piece->end.z -
                             blueprint->parts->stance.shift.z,
                         TOWER_HEIGHT);
    }
}

TEST(test_no_two_days_in_a_row_share_a_region_and_a_year_has_every_piece)
{
    bool is_used[PIECES_MAX] = {0};
    int count = 0;
    for (seed_kind_t kind = SEED_RACE; kind <= SEED_TOWER; kind++) {
        const int step = kind == SEED_RACE ? 1 : DAYS_A_WEEK;
        for (int32_t day = DAY_OF_RELEASE, last = REGION_ANY; day < DAY_OF_RELEASE + 365;
             day += step) {
            plan(seed_of_day(kind, day));
            assert_int_not_equal(blueprint->themes[0], last);
            last = blueprint->themes[0];
            for (int i = 0; i < blueprint->count; i++)
                is_used[piece_at(i) - blueprint->pieces.items] = true;
        }
    }
    for (int i = 0; i < blueprint->pieces.count; i++) {
        const piece_t *piece = &blueprint->pieces.items[i];
        if (piece->role != ROLE_RACE && piece->role != ROLE_TOWER)
            continue;
        count++;
        if (!is_used[i])
            fail_msg("no course of a year has %s", piece->name);
        assert_in_range(piece->par, 3 * TICKS_PER_SECOND, 8 * TICKS_PER_SECOND);
        assert_in_range(piece->best, piece->par / 2, piece->par);
    }
    assert_true(count >= 60);
}

static void load_piece(level_t *level, const piece_t *piece)
{
    char path[FILE_MAX_PATH];
    assert_true(piece_path(path, piece, ".lvl", &places));
    assert_true(level_load(level, path, &(report_t){0}));
}

/* If it did not, the splice would draw it in the wrong order, or miss it in a trace. */
TEST(test_every_piece_keeps_to_its_box)
{
    for (int i = 0; i < blueprint->pieces.count; i++) {
        const piece_t *piece = &blueprint->pieces.items[i];
        const box_t box = box_grown(piece->box, FIX_ONE / 16);
        level_t level;
        load_piece(&level, piece);
        const uint32_t still_faces =
            level.movers.count ? level.draw_nodes.items[level.movers.items->draw_root].first_face
                               : level.faces.count;
        for (const face_t *face = level.faces.items; face < level.faces.items + still_faces; face++)
            for (uint32_t j = 0; j < face->corner_count; j++)
                if (!box_contains(
                        &box, level.vertices.items[level.corners.items[face->first_corner + j]]))
                    fail_msg("%s is drawn outside its box", piece->name);
        assert_int_equal(level.world.liquid_root, 0);
        level_close(&level);
    }
}

static loaded_level_t *build(seed_t seed)
{
    const listing_t listing = listing_of_seed(&seed, &places);
    loaded_level_t *loaded = loaded_level_open(&listing, &places, NULL, &(report_t){0});
    assert_non_null(loaded);
    return loaded;
}

/* The part of the way that a point is in. One on a socket counts for the earlier. */
static int piece_holding(vec3_t point)
{
    for (int i = 0; i < blueprint->way_count; i++) {
        box_t box = box_grown(placed_piece_box(&blueprint->parts[i]), FIX_ONE);
        box.max.z += blueprint->is_tower ? 0 : F16(1000);
        if (box_contains(&box, point))
            return i;
    }
    return blueprint->way_count - 1;
}

static void check_no_way_past(const level_t *level, const entity_t *from, const entity_t *to)
{
    const tuning_t tuning = tuning_default();
    const bool is_hookable =
        to->kind == ENTITY_TARGET || to->kind == ENTITY_DRONE || to->kind == ENTITY_PATH;
    const fix16_t reach = is_hookable ? tuning.hook.range + 2 * tuning.body.height : LONGEST_FLIGHT;
    const vec3_t eye = vec3_raised(from->origin, tuning.body.height);
    const vec3_t way = vec3_sub(vec3_raised(to->origin, is_hookable ? 0 : tuning.body.height), eye);
    if ((!is_hookable && to->kind != ENTITY_WAY) || !vec3_is_near(way, VEC3_ZERO, reach) ||
        vec3_length(way) > reach || piece_holding(to->origin) < piece_holding(from->origin) + 2)
        return;
    if (trace_sweep(level, shape_ray(), eye, way).fraction > F16(0.9))
        fail_msg("%s: %s is in reach from %s", blueprint->seed.code,
                 piece_at(piece_holding(to->origin))->name,
                 piece_at(piece_holding(from->origin))->name);
}

static void check_no_mover_strays(const level_t *level)
{
    for (const mover_t *mover = level->movers.items;
         mover < level->movers.items + level->movers.count; mover++) {
        const int own = piece_holding(mover->pivot);
        for (int i = 0; i < blueprint->way_count && mover->collision_root; i++) {
            const box_t box = placed_piece_box(&blueprint->parts[i]);
            if (i != own && box_overlaps(&mover->reach, &box))
                fail_msg("a mover of %s strays into %s", piece_at(own)->name, piece_at(i)->name);
        }
    }
}

TEST(test_no_piece_is_a_way_past_another_or_blocks_it)
{
    for (long i = 0; i < case_count("COURSES", 24); i++) {
        const seed_t seed = seed_from_chance(i % 4 ? SEED_RACE : SEED_TOWER, (uint32_t)i);
        loaded_level_t *loaded = build(seed);
        const level_t *level = &loaded->level;
        const entity_t *first = level->entities.items, *end = first + level->entities.count;
        plan(seed);
        for (const entity_t *from = first; from < end; from++)
            for (const entity_t *to = first; to < end && from->kind == ENTITY_WAY; to++)
                check_no_way_past(level, from, to);
        check_no_mover_strays(level);
        assert_int_equal(level_has_any(level, 1U << ENTITY_CHECKPOINT), seed.kind == SEED_RACE);
        loaded_level_free(loaded);
    }
}

static uint32_t hash_text(uint32_t hash, const char *text)
{
    return hash_bytes(hash, text, strlen(text));
}

/* All that a plan decides, with its scenery and its medals. */
static uint32_t hash_plan(uint32_t hash, seed_t seed)
{
    card_t card;
    plan(seed);
    card_of_blueprint(&card, blueprint);
    const int count = sights_add(blueprint->parts, blueprint->count, blueprint->way_count,
                                 &blueprint->pieces, blueprint->themes[0], blueprint->chance);
    for (const placed_piece_t *part = blueprint->parts; part < blueprint->parts + count; part++) {
        hash = hash_word(hash_text(hash, part->piece->name),
                         part->stance.quarters * 2U + part->stance.is_mirrored);
        for (int axis = 0; axis < 3; axis++)
            hash = hash_word(hash, (uint32_t)part->stance.shift.axis[axis]);
    }
    for (medal_t medal = MEDAL_BRONZE; medal < MEDAL_COUNT; medal++)
        hash = hash_word(hash, (uint32_t)card.medal_seconds[medal]);
    return hash_text(hash_text(hash, blueprint->weather->sky), card.title);
}

static void describe_version(buffer_t *text)
{
    static const char *const names[] = {"daily:2027-01-31", "daily:2031-07-04", "weekly:2027-01-25",
                                        "race:MOLAK",       "race:0",           "tower:ZZZZZZZZ"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        seed_t seed;
        assert_true(seed_parse(&seed, names[i], DAY_NONE, &(report_t){0}));
        loaded_level_t *loaded = build(seed);
        buffer_printf(text, "%s %08" PRIx32 " %s\n", names[i], loaded->hash,
                      level_string(&loaded->level, loaded->level.world.title));
        loaded_level_free(loaded);
    }
    uint32_t hash = HASH_START;
    for (int32_t day = DAY_OF_RELEASE; day < DAY_OF_RELEASE + 140; day++)
        hash = hash_plan(hash, seed_of_day(day % DAYS_A_WEEK ? SEED_RACE : SEED_TOWER, day));
    buffer_printf(text, "the plans of 140 days %08" PRIx32 "\n", hash);
    for (int i = 0; i < blueprint->pieces.count; i++) {
        level_t level;
        load_piece(&level, &blueprint->pieces.items[i]);
        buffer_printf(text, "%s %08" PRIx32 "\n", blueprint->pieces.items[i].name,
                      level_play_hash(&level));
        level_close(&level);
    }
}

/* Once released, a difference is a fault in the change: see docs/seeded.md. */
TEST(test_version_1_is_what_it_always_was)
{
    buffer_t now = {0}, stored = {0};
    describe_version(&now);
    assert_true(file_write("build/version1.txt", now.data, now.size, &(report_t){0}));
    assert_true(file_read(STORED, MEBIBYTE, &stored, &(report_t){0}));
    if (strcmp((const char *)now.data, (const char *)stored.data) != 0)
        fail_msg("a seeded course has changed: compare build/version1.txt with " STORED);
    buffer_free(&now);
    buffer_free(&stored);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_every_race_has_its_shape_and_about_45_seconds),
        cmocka_unit_test(test_every_tower_has_its_shape_and_150_metres),
        cmocka_unit_test(test_no_two_days_in_a_row_share_a_region_and_a_year_has_every_piece),
        cmocka_unit_test(test_every_piece_keeps_to_its_box),
        cmocka_unit_test(test_no_piece_is_a_way_past_another_or_blocks_it),
        cmocka_unit_test(test_version_1_is_what_it_always_was),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
