#include "compile/lighting.h"

#include "compile/entities.h"
#include "compile/entity_classes.h"
#include "compile/keys.h"

#define DEFAULT_SUN_YAW 235
#define DEFAULT_SUN_PITCH 42
#define DEFAULT_SUN 0xfff6e2
#define DEFAULT_SHADE 0x8a96c4
#define SEALED_SHADE 0xc8c8d2      /* lit evenly, for want of lamps */
#define SEALED_LAMP_SHADE 0x787c90 /* dim enough for lamps to show */
#define DEFAULT_SPACING 16
#define MIN_SPACING 4
#define MAX_SPACING 128

#define SUN_GAIN 1.35 /* so that a face need not be square to the sun to be in full light */
#define OCCLUSION_REACH 72.0
#define OCCLUSION_IN_SHADE 0.72 /* how much a wholly enclosed point is dimmed */
#define OCCLUSION_IN_SUN 0.42

#define DEFAULT_LAMP 300
#define MAX_LAMP 100000
#define LAMP_FULL 256.0 /* the strength that gives full light */
/* The distance at which an inverse falloff leaves a lamp's own strength. */
#define LAMP_UNIT 128.0
#define LAMP_FAINTEST 6.0
#define MAX_LAMP_REACH 1024.0

#define MAX_LIT_ZONES 16
#define ZONE_LIGHT_REACH 256.0 /* so that the walls and floors round a zone have its light */

#define SEAL_GRID 3 /* rays go toward each point of a grid this far out */

/* Quake's `delay` key. */
enum {
    FALLOFF_LINEAR,
    FALLOFF_INVERSE,
    FALLOFF_INVERSE_SQUARE,
    FALLOFF_SOFT_INVERSE_SQUARE = 5,
};

struct lamp {
    point_t position;
    point_t colour;
    double strength;
    double fade; /* distances count this many times */
    int falloff;
    double reach;
};

static double lamp_strength_at(const struct lamp *lamp, double distance)
{
    double units = real_max(distance * lamp->fade, 1) / LAMP_UNIT;
    switch (lamp->falloff) {
    case FALLOFF_INVERSE:
        return lamp->strength / units;
    case FALLOFF_INVERSE_SQUARE:
        return lamp->strength / (units * units);
    case FALLOFF_SOFT_INVERSE_SQUARE:
        return lamp->strength / ((units + 1) * (units + 1));
    default:
        return lamp->strength - distance * lamp->fade;
    }
}

/* `light` is a strength, a colour, or a colour and then a strength. */
static void read_brightness(job_t *job, const map_entity_t *entity, struct lamp *lamp)
{
    const int count = keys_count_words(entity, "light");
    double values[4] = {[3] = DEFAULT_LAMP};
    uint32_t colour = 0xffffff;
    if ((count == 3 || count == 4) && keys_numbers(job, entity, "light", count, MAX_LAMP, values))
        colour =
            keys_as_colour(job, map_key(entity, "light"), point(values[0], values[1], values[2]));
    else
        values[3] = keys_number(job, entity, "light", DEFAULT_LAMP, -MAX_LAMP, MAX_LAMP);
    lamp->colour = colour_to_point(keys_colour(job, entity, "_color", colour));
    lamp->strength = values[3];
}

static struct lamp read_lamp(job_t *job, const map_entity_t *entity)
{
    const double reach_step = 16;
    struct lamp lamp = {keys_origin(job, entity), .reach = reach_step};
    read_brightness(job, entity, &lamp);
    lamp.fade = keys_number(job, entity, "wait", 1, -FAR_AWAY, FAR_AWAY);
    lamp.fade = lamp.fade > 0 ? lamp.fade : 1;
    lamp.falloff = (int)keys_number(job, entity, "delay", FALLOFF_LINEAR, -MAX_LAMP, MAX_LAMP);
    while (lamp.reach < MAX_LAMP_REACH && lamp_strength_at(&lamp, lamp.reach) > LAMP_FAINTEST)
        lamp.reach += reach_step;
    return lamp;
}

static bool is_sealed(job_t *job, const shadows_t *shadows, point_t eye)
{
    const int side = 2 * SEAL_GRID + 1;
    bundle_t all = {shadows, JOB_NEW(job, uint32_t, shadows->count), shadows->count};
    for (uint32_t i = 0; i < all.count; i++)
        all.casters[i] = i;
    for (int i = 0; i < side * side * side; i++) {
        int x = i % side, y = i / side % side, z = i / side / side;
        point_t ray = point_scale(point(x - SEAL_GRID, y - SEAL_GRID, z - SEAL_GRID), SUN_DISTANCE);
        bool is_sky = false;
        if (point_dot(ray, ray) > 0 && bundle_nearest(&all, eye, ray, &is_sky) >= 1)
            return false;
    }
    return true;
}

/* A sunflower spiral on a disc, lifted to the dome: each ray then stands for as much light. */
static void spread_occlusion_rays(point_t *rays)
{
    const double golden_angle = 137.50776;
    for (int i = 0; i < OCCLUSION_RAYS; i++) {
        double square = (i + 0.5) / OCCLUSION_RAYS;
        rays[i] = point(sqrt(square) * real_cos(i * golden_angle),
                        sqrt(square) * real_sin(i * golden_angle), sqrt(1 - square));
    }
}

static void aim_sun(job_t *job, const map_entity_t *entity, const solid_list_t *solids,
                    lighting_t *lighting)
{
    double angles[2] = {DEFAULT_SUN_YAW, DEFAULT_SUN_PITCH};
    keys_numbers(job, entity, "sun_angle", 2, 360, angles);
    lighting->to_sun =
        point_normalize(point(real_cos(angles[0]) * real_cos(angles[1]),
                              real_sin(angles[0]) * real_cos(angles[1]), real_sin(angles[1])));
    lighting->shadows = shadows_build(job, solids, lighting->to_sun);
}

static void read_zones(job_t *job, const map_t *map, const solid_list_t *solids,
                       const world_t *world, lighting_t *lighting)
{
    const lighting_t outer = *lighting;
    for (const map_entity_t *entity = map->items; entity < map->items + map->count; entity++) {
        if (!entity_class_is(entity, "trigger_zone"))
            continue;
        const uint32_t sun = keys_colour(job, entity, "sun_colour", world->sun_colour);
        const uint32_t shade = keys_colour(job, entity, "shade_colour", world->shade_colour);
        if (!map_key(entity, "sun_angle") && sun == world->sun_colour &&
            shade == world->shade_colour)
            continue;
        if (lighting->zones.count == MAX_LIT_ZONES)
            job_fail(job, entity->line, "%d zones at most may have a light of their own",
                     MAX_LIT_ZONES);
        lighting_t zone = outer;
        solid_list_t shape = {0};
        solids_add_all(job, &shape, entity, false);
        zone.bounds = solids_bounds(&shape);
        zone.sun = colour_to_point(sun);
        zone.shade = colour_to_point(shade);
        if (map_key(entity, "sun_angle"))
            aim_sun(job, entity, solids, &zone);
        LIST_ADD(job, lighting->zones, zone);
    }
}

const lighting_t *lighting_at(const lighting_t *world, point_t position)
{
    const lighting_t *found = world;
    double nearest = ZONE_LIGHT_REACH;
    for (uint32_t n = 0; n < world->zones.count; n++) {
        const lighting_t *zone = &world->zones.items[n];
        point_t inside;
        for (int i = 0; i < 3; i++)
            inside.axis[i] =
                real_clamp(position.axis[i], zone->bounds.min.axis[i], zone->bounds.max.axis[i]);
        const double distance = point_length(point_sub(position, inside));
        found = distance < nearest ? zone : found;
        nearest = real_min(nearest, distance);
    }
    return found;
}

lighting_t lighting_prepare(job_t *job, const map_t *map, const solid_list_t *solids,
                            output_t *output)
{
    const double eye_height = 40;
    const map_entity_t *world = entities_world(job, map);
    lighting_t lighting = {0};
    aim_sun(job, world, solids, &lighting);
    lighting.spacing =
        keys_number(job, world, "light_spacing", DEFAULT_SPACING, MIN_SPACING, MAX_SPACING);
    spread_occlusion_rays(lighting.occlusion_rays);
    for (uint32_t i = 0; i < map->count; i++) {
        const entity_class_t *class = entity_class_of(&map->items[i]);
        if (class && class->role == CLASS_LIGHT)
            LIST_ADD(job, lighting.lamps, read_lamp(job, &map->items[i]));
    }

    vec3_t feet = output->entities.items[0].origin;
    point_t eye =
        point(fix16_to_dbl(feet.x), fix16_to_dbl(feet.y), fix16_to_dbl(feet.z) + eye_height);
    lighting.sealed = is_sealed(job, &lighting.shadows, eye);
    uint32_t sealed_shade = lighting.lamps.count ? SEALED_LAMP_SHADE : SEALED_SHADE;
    output->world.to_sun = point_to_vec3(lighting.to_sun);
    output->world.sun_colour = keys_colour(job, world, "sun_colour", DEFAULT_SUN);
    output->world.shade_colour =
        keys_colour(job, world, "shade_colour", lighting.sealed ? sealed_shade : DEFAULT_SHADE);
    lighting.sun = colour_to_point(output->world.sun_colour);
    lighting.shade = colour_to_point(output->world.shade_colour);
    read_zones(job, map, solids, &output->world, &lighting);
    return lighting;
}

/* Shade comes mostly from above, and a little from one side, so that edges read in it too. */
static point_t shade_on(const lighting_t *lighting, point_t normal)
{
    const double base = 0.88, from_above = 0.12, from_the_side = 0.12;
    double sideways = point_cross(lighting->to_sun, normal).z;
    return point_scale(lighting->shade, base + from_above * normal.z + from_the_side * sideways);
}

static double sun_on(const lighting_t *lighting, point_t normal)
{
    return real_clamp(point_dot(normal, lighting->to_sun) * SUN_GAIN, 0, 1);
}

point_t lighting_plain(const lighting_t *lighting, point_t normal)
{
    return point_lerp(shade_on(lighting, normal), lighting->sun, sun_on(lighting, normal));
}

/* From 0 in the open to 1 when enclosed. Near brushes count for more than far ones. */
static double occlusion(const bundle_t *bundle, const point_t *rays, point_t position)
{
    double sum = 0;
    for (int i = 0; i < OCCLUSION_RAYS && bundle->count > 0; i++) {
        bool is_sky = false;
        sum += 1 - bundle_nearest(bundle, position, rays[i], &is_sky);
    }
    return sum / OCCLUSION_RAYS;
}

/* The share of a sample's square that the sun reaches. Rays in a tilted grid give an edge at any
 * angle several levels, so that it does not show as steps. */
static double sunlit_share(const lighting_t *lighting, bundle_t *bundle, const point_t across[2],
                           double width, point_t position)
{
    static const double offsets[][2] = {
        {-0.44, -0.19}, {0.44, 0.19},  {0.19, -0.44},  {-0.19, 0.44},
        {-0.31, 0.06},  {0.31, -0.06}, {-0.06, -0.31}, {0.06, 0.31},
    };
    const int outer = 4;
    point_t ray = point_scale(lighting->to_sun, SUN_DISTANCE);
    int lit = 0;
    for (int i = 0; i < (int)COUNT_OF(offsets); i++) {
        if (i == outer && (lit == 0 || lit == outer))
            return (double)lit / outer;
        point_t start = point_along(position, across[0], offsets[i][0] * width);
        lit += bundle_is_clear(bundle, point_along(start, across[1], offsets[i][1] * width), ray);
    }
    return lit / (2.0 * outer);
}

static void add_lamp(const struct lamp *lamp, bundle_t *bundle, const flat_t *surface,
                     sample_t *const *samples, int count)
{
    for (int i = 0; i < count; i++) {
        point_t ray = point_sub(lamp->position, samples[i]->position);
        double distance = real_max(point_length(ray), 1);
        double strength = lamp_strength_at(lamp, distance) - lamp_strength_at(lamp, lamp->reach);
        if (strength <= 0 || !bundle_is_clear(bundle, samples[i]->position, ray))
            continue;
        /* Half of a lamp's light ignores the angle, as mappers expect from other tools. */
        double facing = (1 + point_dot(ray, surface->normal) / distance) / 2;
        samples[i]->colour = point_along(samples[i]->colour, lamp->colour,
                                         real_min(strength / LAMP_FULL, 1) * facing);
    }
}

void lighting_bake(const lighting_t *lighting, bundle_t *bundle, const flat_t *surface,
                   double width, sample_t *const *samples, int count)
{
    point_t normal = surface->normal;
    point_t across[2];
    point_basis(normal, across);
    point_t rays[OCCLUSION_RAYS];
    for (int i = 0; i < OCCLUSION_RAYS; i++) {
        point_t local = point_scale(lighting->occlusion_rays[i], OCCLUSION_REACH);
        rays[i] = point_along(point_along(point_scale(normal, local.z), across[0], local.x),
                              across[1], local.y);
    }
    bounds_t bounds = bounds_empty();
    for (int i = 0; i < count; i++)
        bounds_add(&bounds, samples[i]->position);

    /* Until the colours are mixed, x holds the occlusion and y the sun. */
    bundle_around(bundle, &bounds, surface, OCCLUSION_REACH);
    for (int i = 0; i < count; i++)
        samples[i]->colour = point(occlusion(bundle, rays, samples[i]->position), 0, 0);
    double sun = sun_on(lighting, normal);
    if (sun > 0) {
        bounds_t squares = bounds_grown(&bounds, width);
        bundle_toward_sun(bundle, &squares);
        for (int i = 0; i < count; i++)
            samples[i]->colour.y =
                sun * sunlit_share(lighting, bundle, across, width, samples[i]->position);
    }
    for (int i = 0; i < count; i++) {
        point_t found = samples[i]->colour;
        samples[i]->colour =
            point_lerp(point_scale(shade_on(lighting, normal), 1 - OCCLUSION_IN_SHADE * found.x),
                       point_scale(lighting->sun, 1 - OCCLUSION_IN_SUN * found.x), found.y);
    }

    for (uint32_t i = 0; i < lighting->lamps.count; i++) {
        const struct lamp *lamp = &lighting->lamps.items[i];
        bounds_t reach = bounds_grown(&(bounds_t){lamp->position, lamp->position}, lamp->reach);
        if (lamp->strength > 0 && bounds_overlap(&reach, &bounds) &&
            flat_height(surface, lamp->position) > 0) {
            bundle_toward_point(bundle, &bounds, lamp->position);
            add_lamp(lamp, bundle, surface, samples, count);
        }
    }
}
