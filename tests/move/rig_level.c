#include "rig_level.h"

#include "compile/compile.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include <cmocka.h>

#define SPREAD 512 /* between the points that give a plane */

setting_t setting;
static buffer_t brushes, entities, world_brushes;
static level_t level;
static bool is_built;

spot_t turned(spot_t v, double by)
{
    double c = cos(by * RADIANS), s = sin(by * RADIANS);
    return (spot_t){v.x * c - v.y * s, v.x * s + v.y * c, v.z};
}

static spot_t along(spot_t from, spot_t way, double length)
{
    return (spot_t){from.x + way.x * length, from.y + way.y * length, from.z + way.z * length};
}

static spot_t cross(spot_t a, spot_t b)
{
    return (spot_t){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

static spot_t in_the_world(spot_t point)
{
    return along(setting.origin, turned(point, setting.turn), 1);
}

vec3_t to_fixed(spot_t v)
{
    return vec3(fix16_from_dbl(v.x), fix16_from_dbl(v.y), fix16_from_dbl(v.z));
}

vec3_t placed(spot_t point)
{
    return to_fixed(in_the_world(point));
}

static void plane(buffer_t *text, spot_t point, spot_t normal, const char *texture)
{
    normal = along((spot_t){0}, normal, 1 / distance(normal, (spot_t){0}));
    spot_t u = cross(normal, fabs(normal.z) < 0.9 ? (spot_t){0, 0, 1} : (spot_t){1, 0, 0});
    spot_t corners[] = {along(point, u, SPREAD), point, along(point, cross(normal, u), SPREAD)};
    for (size_t i = 0; i < COUNT_OF(corners); i++) {
        spot_t corner = in_the_world(corners[i]);
        buffer_printf(text, "( %.7f %.7f %.7f ) ", corner.x, corner.y, corner.z);
    }
    buffer_printf(text, "%s 0 0 0 1 1\n", texture);
}

static void write_slab(buffer_t *text, const double corners[][2], int count, double y0, double y1,
                       const char *texture)
{
    buffer_printf(text, "{\n");
    for (int i = 0; i < count; i++) {
        const double *a = corners[i], *b = corners[(i + 1) % count];
        plane(text, (spot_t){a[0], y0, a[1]}, (spot_t){b[1] - a[1], 0, a[0] - b[0]}, texture);
    }
    plane(text, (spot_t){corners[0][0], y0, corners[0][1]}, (spot_t){0, -1, 0}, texture);
    plane(text, (spot_t){corners[0][0], y1, corners[0][1]}, (spot_t){0, 1, 0}, texture);
    buffer_printf(text, "}\n");
}

void slab(const double corners[][2], int count, double y0, double y1, const char *texture)
{
    write_slab(&brushes, corners, count, y0, y1, texture);
}

void box(double x0, double y0, double z0, double x1, double y1, double z1, const char *texture)
{
    slab((const double[][2]){{x0, z0}, {x1, z0}, {x1, z1}, {x0, z1}}, 4, y0, y1, texture);
}

void floor_all_round(void)
{
    box(-1300, -700, -32, 1300, 700, 0, "stone");
}

void ramp(double x0, double z0, double x1, double z1, const char *texture)
{
    double base = fmin(z0, z1) - 16;
    slab((const double[][2]){{x0, base}, {x1, base}, {x1, z1}, {x0, z0}}, 4, -200, 200, texture);
}

static void cap(spot_t middle, double z0, double z1, const char *texture)
{
    plane(&brushes, (spot_t){middle.x, middle.y, z0}, (spot_t){0, 0, -1}, texture);
    plane(&brushes, (spot_t){middle.x, middle.y, z1}, (spot_t){0, 0, 1}, texture);
    buffer_printf(&brushes, "}\n");
}

void wall(double x0, double y0, double x1, double y1, double z0, double z1, const char *texture)
{
    spot_t from = {x0, y0, z0}, way = {x1 - x0, y1 - y0, 0}, left = turned(way, 90);
    buffer_printf(&brushes, "{\n");
    plane(&brushes, from, turned(way, -90), texture);
    plane(&brushes, from, turned(way, 180), texture);
    plane(&brushes, along(from, way, 1), way, texture);
    plane(&brushes, along(from, left, 16 / hypot(way.x, way.y)), left, texture);
    cap(from, z0, z1, texture);
}

void pillar(double x, double y, double radius, int sides, double z1, const char *texture)
{
    buffer_printf(&brushes, "{\n");
    for (int i = 0; i < sides; i++) {
        spot_t out = turned((spot_t){-1, 0, 0}, 360.0 * i / sides);
        plane(&brushes, along((spot_t){x, y, 0}, out, radius), out, texture);
    }
    cap((spot_t){x, y, 0}, 0, z1, texture);
}

void thing(const char *classname, double x, double y, double z, const char *keys)
{
    spot_t origin = in_the_world((spot_t){x, y, z});
    buffer_printf(&entities, "{\n\"classname\" \"%s\"\n\"origin\" \"%f %f %f\"\n%s\n}\n", classname,
                  origin.x, origin.y, origin.z, keys);
}

void trigger(const char *classname, double x0, double y0, double z0, double x1, double y1,
             double z1)
{
    buffer_printf(&entities, "{\n\"classname\" \"%s\"\n\"message\" \"text\"\n", classname);
    if (strcmp(classname, "trigger_view") == 0)
        buffer_printf(&entities, "\"angle\" \"%f\"\n", 90 + setting.turn);
    write_slab(&entities, (const double[][2]){{x0, z0}, {x1, z0}, {x1, z1}, {x0, z1}}, 4, y0, y1,
               "trigger");
    buffer_printf(&entities, "}\n");
}

void begin_entity(void)
{
    world_brushes = brushes;
    brushes = (buffer_t){0};
}

void end_entity(const char *classname, const char *keys, ...)
{
    char text[256];
    va_list arguments;
    va_start(arguments, keys);
    vsnprintf(text, sizeof text, keys, arguments);
    va_end(arguments);
    for (char *quote = text; (quote = strchr(quote, '\''));)
        *quote = '"';
    buffer_printf(&entities, "{\n\"classname\" \"%s\"\n%s\n%s}\n", classname, text,
                  (const char *)brushes.data);
    buffer_free(&brushes);
    brushes = world_brushes;
}

const char *facing(double yaw)
{
    static char text[32];
    snprintf(text, sizeof text, "%f", fmod(yaw + setting.turn + 720, 360));
    return text;
}

const char *axis_along(double yaw)
{
    static char text[64];
    spot_t way = turned((spot_t){1, 0, 0}, yaw + setting.turn);
    snprintf(text, sizeof text, "%.7f %.7f 0", way.x, way.y);
    return text;
}

/* A train's lowest corner is on its path, and that depends on how the test is turned. */
static spot_t lowest_corner(void)
{
    buffer_t map = {0}, lvl = {0};
    level_t alone;
    report_t report = {.quiet = true};
    buffer_printf(&map, "{\n\"classname\" \"worldspawn\"\n%s}\n", (const char *)brushes.data);
    assert_true(compile_text("rig.map", (const char *)map.data, &(compile_options_t){.fast = true},
                             &lvl, &report));
    assert_true(level_open(&alone, "rig.lvl", lvl.data, lvl.size, &report));
    spot_t corner = local(alone.world.bounds.min);
    level_close(&alone);
    buffer_free(&map);
    buffer_free(&lvl);
    return corner;
}

void end_train(spot_t shift, double speed, double wait)
{
    static int trains;
    const spot_t first = lowest_corner();
    trains++;
    for (int i = 0; i < 2; i++) {
        char keys[128];
        spot_t corner = along(first, shift, i);
        snprintf(keys, sizeof keys,
                 "\"targetname\" \"t%d_%d\" \"target\" \"t%d_%d\" \"wait\" \"%f\"", trains, i,
                 trains, 1 - i, wait);
        thing("path_corner", corner.x, corner.y, corner.z, keys);
    }
    end_entity("func_train", "'target' 't%d_0' 'speed' '%f'", trains, speed);
}

const level_t *built_level(void)
{
    static materials_t materials;
    if (is_built)
        return &level;
    report_t report = {0};
    assert_true(materials.count > 0 || materials_load(&materials, "data/materials.ini", &report));
    thing("info_player_start", 0, 0, 24, "");
    buffer_t map = {0}, lvl = {0};
    buffer_printf(&map, "{\n\"classname\" \"worldspawn\"\n%s}\n%s", (const char *)brushes.data,
                  (const char *)entities.data);
    compile_options_t options = {.fast = true, .threads = 1};
    report.quiet = true;
    if (!compile_text("rig.map", (const char *)map.data, &options, &lvl, &report) ||
        !level_open(&level, "rig.lvl", lvl.data, lvl.size, &report))
        fail_msg("%s", report.first_error);
    buffer_free(&map);
    buffer_free(&lvl);
    for (uint32_t i = 0; i < level.textures.count; i++)
        level.texture_flags[i] = materials_find(&materials, level_texture_name(&level, i)).flags;
    is_built = true;
    return &level;
}

void forget_level(void)
{
    if (is_built)
        level_close(&level);
    is_built = false;
    buffer_free(&brushes);
    buffer_free(&entities);
}
