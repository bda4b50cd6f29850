/* Each limit in docs/formats.md is refused by name. With LIMITS set to a folder, the files are made
 * there and kept, for tools/fuzz/refusals.sh to time. */
#include "base/checksum.h"
#include "base/deflate.h"
#include "base/stored.h"
#include "compile/map.h"
#include "config/ini_file.h"
#include "content/input_files.h"
#include "play/play.h"
#include "render/image.h"
#include "save/records_file.h"
#include "sim/script.h"
#include "support/map_text.h"
#include "support/unit.h"

#include <unistd.h>

#define FACE "( 0 0 0 ) ( 0 1 0 ) ( 1 0 0 ) stone 0 0 0 1 1\n"
#define START "{\n\"classname\" \"info_player_start\"\n}\n"

static const char *folder = BUILD_FOLDER "/tests/game/limits";

static const char *path_of(const char *name)
{
    static char path[FILE_MAX_PATH];
    assert_true(file_path(path, "%s/%s", folder, name));
    return path;
}

static void save(const char *name, buffer_t *file)
{
    assert_true(folder_make(folder, &(report_t){0}));
    assert_true(file_write(path_of(name), file->data, file->size, &(report_t){0}));
    buffer_free(file);
}

static bool load_level(const char *path, report_t *report)
{
    places_t places = {.data = "data"};
    listing_t listing;
    assert_true(catalogue_find(&listing, &places, path, report));
    loaded_level_t *loaded =
        loaded_level_open(&listing, &places, &(compile_options_t){.fast = true}, report);
    stage_t *stage =
        loaded ? play_create_stage(loaded, &places, &(picture_format_t){32, 32, 1}, report) : NULL;
    bool opened = stage != NULL;
    stage_destroy(stage);
    loaded_level_free(loaded);
    return opened;
}

static bool load(const char *path, report_t *report)
{
    if (path_ends_with(path, ".run"))
        return run_load(&(run_t){0}, path, report);
    if (path_ends_with(path, ".script"))
        return script_load(&(script_t){0}, path, report);
    if (path_ends_with(path, ".ini"))
        return config_load(&tuning_table, &(tuning_t){0}, path, report);
    return load_level(path, report);
}

static report_t refuse(const char *name, const char *cause)
{
    report_t report = {.quiet = true};
    assert_false(load(path_of(name), &report));
    assert_contains(report.first_error, cause);
    if (!getenv("LIMITS"))
        assert_int_equal(remove(path_of(name)), 0);
    return report;
}

static void save_and_refuse(const char *name, buffer_t *file, const char *cause)
{
    save(name, file);
    refuse(name, cause);
}

static void repeat(buffer_t *text, const char *part, int count)
{
    for (int i = 0; i < count; i++)
        buffer_put(text, part, strlen(part));
}

TEST(test_a_file_that_is_too_large)
{
    static const struct {
        const char *name;
        size_t mebibytes;
    } files[] = {{"large.map", 32},
                 {"large.lvl", 64},
                 {"large.run", 16},
                 {"large.script", 32},
                 {"large.ini", 1}};
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        char cause[FILE_MAX_PATH];
        save(files[i].name, &(buffer_t){0});
        assert_int_equal(
            truncate(path_of(files[i].name), (off_t)(files[i].mebibytes * MEBIBYTE + 1)), 0);
        assert_true(file_path(cause, "%s: it is larger than the limit of %zu MiB", files[i].name,
                              files[i].mebibytes));
        refuse(files[i].name, cause);
    }
}

/* A map of `count` cubes, whose textures are `stem` and a number below `textures`. */
static buffer_t cubes(int count, int textures, const char *stem)
{
    buffer_t map = map_begin("");
    for (int i = 0; i < count; i++) {
        char texture[FILE_MAX_PATH];
        assert_true(file_path(texture, "%s%d", stem, i % textures));
        point_t low = point(i % 256 * 32, i >> 8 << 5, 0);
        map_box(&map, low, point_add(low, point(16, 16, 16)), texture);
    }
    return map;
}

static void end_and_refuse(const char *name, buffer_t *map, const char *cause)
{
    map_end(map, START);
    save_and_refuse(name, map, cause);
}

TEST(test_too_many_brushes_or_faces)
{
    buffer_t map = map_begin("");
    repeat(&map, "{\n" FACE FACE FACE FACE FACE FACE "}\n", MAP_MAX_BRUSHES + 1);
    end_and_refuse("brushes.map", &map, "65536 brushes at most");

    map = map_begin("{\n");
    repeat(&map, FACE, MAP_MAX_SIDES + 1);
    end_and_refuse("brush-faces.map", &map, ".map:3: a brush may have 1024 faces at most");

    map = map_begin("");
    repeat(&map, "{\n" FACE FACE FACE FACE FACE FACE FACE FACE "}\n", MAP_MAX_ALL_SIDES / 8 + 1);
    end_and_refuse("faces.map", &map, "400000 faces at most");
}

TEST(test_a_small_map_that_would_take_all_the_memory)
{
    buffer_t map = map_begin("");
    for (int i = 0; i < 500; i++)
        map_box(&map, point(-LEVEL_EXTENT, -LEVEL_EXTENT, i * 32),
                point(LEVEL_EXTENT, LEVEL_EXTENT, i * 32 + 8), "stone");
    end_and_refuse("surfaces.map", &map, "200000 surfaces at most");

    map = cubes(34000, 1, "t");
    end_and_refuse("cubes.map", &map, "200000 surfaces at most; each face that is seen takes one");

    static report_t report = {.quiet = true};
    static job_t job = {.name = "a.map", .report = &report};
    if (!setjmp(job.way_out))
        job_alloc(&job, JOB_MAX_MEBIBYTES + 1, MEBIBYTE);
    assert_contains(report.first_error,
                    "a.map: compiling it takes more than the limit of 1024 MiB");
}

/* The fault is in the last brush, so all the others are built first. */
TEST(test_a_brush_too_far_out)
{
    buffer_t map = cubes(getenv("LIMITS") ? MAP_MAX_BRUSHES - 1 : 1, 1, "t");
    map_box(&map, point(0, 0, 0), point(16, 16, LEVEL_EXTENT + 1), "stone");
    end_and_refuse("far.map", &map, "keep within 16384 of the origin");

    map = cubes(1, 1, "t");
    repeat(&map, "}\n{\n\"classname\" \"info_target\"\n\"origin\" \"0 0 16385\"\n", 1);
    end_and_refuse("far-point.map", &map, "past the limit of 16384");
}

TEST(test_too_many_entities_or_keys)
{
    buffer_t map = cubes(1, 1, "t");
    repeat(&map, "}\n{\n\"classname\" \"light\"\n", MAP_MAX_ENTITIES);
    end_and_refuse("entities.map", &map, "65536 entities at most");

    map = cubes(1, 1, "t");
    repeat(&map, "}\n{\n\"classname\" \"info_target\"\n", LEVEL_MAX_ENTITIES);
    end_and_refuse("points.map", &map, "4096 points and triggers at most");

    map = map_begin("");
    repeat(&map, "\"a\" \"b\"\n", MAP_MAX_KEYS);
    end_and_refuse("entity-keys.map", &map, "256 keys at most");

    map = map_begin("");
    for (int i = 0; i < MAP_MAX_ALL_KEYS / MAP_MAX_KEYS + 1; i++) {
        repeat(&map, "}\n{\n", 1);
        repeat(&map, "\"a\" \"b\"\n", MAP_MAX_KEYS);
    }
    end_and_refuse("keys.map", &map, "400000 keys at most");

    map = map_begin("\"message\" \"");
    repeat(&map, "a", LEVEL_MAX_STRING_LENGTH + 1);
    repeat(&map, "\"\n", 1);
    end_and_refuse("value.map", &map, ".map:3: a name or a value may have 4095 characters");
}

static void put_big_endian(buffer_t *file, size_t value)
{
    for (int shift = 24; shift >= 0; shift -= 8)
        buffer_put_u8(file, (uint8_t)(value >> shift));
}

static void put_chunk(buffer_t *file, const char *name, buffer_t *body)
{
    put_big_endian(file, body->size);
    size_t start = file->size;
    repeat(file, name, 1);
    buffer_put(file, body->data, body->size);
    put_big_endian(file, checksum_crc32(file->data + start, file->size - start));
    buffer_free(body);
}

/* A zlib stream of a zero and then 258 more for each of `runs`, in the fixed codes. */
static buffer_t packed_zeros(size_t runs)
{
    enum {
        FIRST_BITS = 3 + 8,
        FIRST = 3 | 0x0c << 3,
        RUN_BITS = 8 + 5,
        RUN = 0xa3,
    };
    buffer_t packed = {0};
    buffer_put_u16(&packed, 0x0178);
    uint32_t bits = FIRST;
    for (size_t i = 0, count = FIRST_BITS; i <= runs; i++) {
        bits |= (i < runs ? (uint32_t)RUN : 0) << count;
        for (count += RUN_BITS; count >= 8; count -= 8, bits >>= 8)
            buffer_put_u8(&packed, (uint8_t)bits);
    }
    buffer_grow(&packed, 2 * sizeof(uint32_t));
    return packed;
}

/* A black picture, with `surplus` more bytes in it than it needs. */
static void save_png(const char *name, size_t side, size_t surplus)
{
    buffer_t file = {0}, header = {0},
             pixels = packed_zeros((side * (side + 1) + surplus) / 258 + 1);
    repeat(&file, "\x89PNG\r\n\x1a\n", 1);
    put_big_endian(&header, side);
    put_big_endian(&header, side);
    buffer_put(&header, "\x08\0\0\0\0", 5);
    put_chunk(&file, "IHDR", &header);
    put_chunk(&file, "IDAT", &pixels);
    put_chunk(&file, "IEND", &(buffer_t){0});
    save(name, &file);
}

TEST(test_too_many_or_too_large_textures)
{
    buffer_t map = cubes(LEVEL_MAX_TEXTURES + 1, LEVEL_MAX_TEXTURES + 1, "t");
    end_and_refuse("textures.map", &map, "4096 textures at most");

    save_png("wide0.png", IMAGE_MAX_FILE_SIDE + 1, 0);
    map = cubes(1, 1, "wide");
    end_and_refuse("texture-side.map", &map,
                   "wide0.png: is 4097x4097; scale it to at most 4096x4096");

    save_png("heavy0.png", 1, 0);
    assert_int_equal(truncate(path_of("heavy0.png"), (off_t)(64 * MEBIBYTE + 1)), 0);
    map = cubes(1, 1, "heavy");
    end_and_refuse("texture-file.map", &map, "heavy0.png: it is larger than the limit of 64 MiB");

    save_png("swollen0.png", 1, 300 * MEBIBYTE);
    map = cubes(1, 1, "swollen");
    end_and_refuse("texture-surplus.map", &map, "swollen0.png: is damaged");

    const int count = 17;
    for (int i = 0; i < count; i++) {
        char name[FILE_MAX_PATH];
        assert_true(file_path(name, "full%d.png", i));
        save_png(name, IMAGE_MAX_SIDE, 0);
    }
    map = cubes(count, count, "full");
    end_and_refuse("texture-pixels.map", &map, "full16.png: with it, the level's textures pass");

    map = cubes(1, 1, "t");
    for (int i = 0; i < 8; i++) {
        buffer_printf(&map, "}\n{\n\"classname\" \"trigger_zone\"\n\"sky\" \"s%d\"\n", i);
        map_box(&map, point(0, 0, 0), point(8, 8, 8), "trigger");
    }
    end_and_refuse("skies.map", &map, "skies.map:96: a level may have 8 skies at most");
}

TEST(test_one_picture_under_many_names_counts_once)
{
    buffer_t map = map_begin("");
    save_png("shared.png", IMAGE_MAX_SIDE, 0);
    for (int i = 0; i < 20; i++) {
        char texture[FILE_MAX_PATH];
        assert_true(file_path(texture, "set%d/shared", i));
        map_box(&map, point(i * 32, 0, 0), point(i * 32 + 16, 16, 16), texture);
    }
    map_end(&map, START);
    save("shared.map", &map);
    assert_true(load(path_of("shared.map"), &(report_t){0}));
    assert_int_equal(remove(path_of("shared.map")), 0);
}

TEST(test_a_level_that_unpacks_to_too_much)
{
    level_t level;
    buffer_t map = cubes(1, 1, "t"), file = {0};
    map_end(&map, START);
    map_compile(&level, &map, true);

    /* A level with no movers ends with the count of its last list. */
    level_t changed = level;
    level_write(&changed, &file);
    bytes_store_u32(file.data + file.size - sizeof(uint32_t),
                    LEVEL_MAX_FILE_BYTES / sizeof(vec3_t));
    buffer_grow(&file, LEVEL_MAX_FILE_BYTES / DEFLATE_MAX_RATIO);
    stored_end(&file);
    save_and_refuse("swollen.lvl", &file, "it unpacks to more than the limit of 64 MiB");

    buffer_t strings = {0};
    buffer_put(&strings, level.strings.items, level.strings.count);
    repeat(&strings, "a", LEVEL_MAX_STRING_LENGTH + 1);
    changed.strings.items = (const char *)strings.data;
    changed.strings.count = (uint32_t)strings.size + 1;
    level_write(&changed, &file);
    save_and_refuse("name.lvl", &file, "its names are damaged");
    buffer_free(&strings);
    level_close(&level);
}

TEST(test_a_run_or_a_script_that_is_too_long)
{
    buffer_t file = {0};
    run_write(&(run_t){.level = "gym", .tuning = tuning_default()}, &file);
    bytes_store_u32(file.data + STORED_HEADER_BYTES, RUN_MAX_TICKS + 1);
    stored_end(&file);
    save_and_refuse("long.run", &file, "longer than the limit of 864000 ticks");

    repeat(&file, "1 move=0.5,1 look=1,0.5 jump\n", SCRIPT_MAX_LINES + 1);
    save_and_refuse("lines.script", &file, ":1000001: a script may have 1000000 lines at most");

    repeat(&file, "600000000\n", 2);
    save_and_refuse("ticks.script", &file, ":2: the script is longer than the limit");
}

TEST(test_too_many_records)
{
    records_t records = {0};
    buffer_t file = {0};
    report_t report = {.quiet = true};
    buffer_grow(&records.v1, (RECORDS_MAX + 1) * sizeof(v1_record_t));
    records_write(&records, &file);
    records_free(&records);
    assert_false(records_open(&records, "a.sav", &file, &report));
    assert_contains(report.first_error, "a.sav: it may hold 65536 records at most");
    buffer_free(&file);
}

TEST(test_an_ini_file_of_nothing_but_faults)
{
    static const char *const lines[] = {"what\n", "[jump]\na_key_with_a_long_name = 1\n"};
    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        buffer_t file = {0};
        const char *name = i ? "keys.ini" : "lines.ini";
        repeat(&file, lines[i], (int)(INI_MAX_FILE_BYTES / strlen(lines[i])));
        save(name, &file);
        assert_int_equal(refuse(name, name).errors, INI_MAX_ERRORS + 1);
    }
}

int main(void)
{
    const char *kept = getenv("LIMITS");
    folder = kept ? kept : folder;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_a_file_that_is_too_large),
        cmocka_unit_test(test_too_many_brushes_or_faces),
        cmocka_unit_test(test_a_small_map_that_would_take_all_the_memory),
        cmocka_unit_test(test_a_brush_too_far_out),
        cmocka_unit_test(test_too_many_entities_or_keys),
        cmocka_unit_test(test_too_many_or_too_large_textures),
        cmocka_unit_test(test_one_picture_under_many_names_counts_once),
        cmocka_unit_test(test_a_level_that_unpacks_to_too_much),
        cmocka_unit_test(test_a_run_or_a_script_that_is_too_long),
        cmocka_unit_test(test_too_many_records),
        cmocka_unit_test(test_an_ini_file_of_nothing_but_faults),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
