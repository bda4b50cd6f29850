#include "render/props.h"

#include "render/life.h"

#define GOLD 0xffc832
#define PALE_GOLD 0xfff0a0
#define BRASS 0xf0a830
#define IRON 0x3c4660
#define LAMP 0x9cffff
#define GLOW 0xd8d0d0 /* the shade on a thing that shines by itself */
#define SOLID_FROM 96 /* units from the eye */
#define FADE_LENGTH 36

/* clang-format off */
static const section_t star_ray[] = {{0, 0, 20, 26, GOLD, PALE_GOLD}, {104, 0, 0, 0, 0, 0}};
static const section_t finish_ray[] = {{0, 0, 22, 40, 0xffffff, PALE_GOLD}, {230, 0, 0, 0, 0, 0}};
static const section_t drone_hull[] = {
    {-120, 0, 0, 0, LAMP, 0},
    { -76, 0, 44, 44, IRON, 0},
    { -28, 0, 100, 100, BRASS, 0},
    {  20, 0, 104, 104, PALE_GOLD, 0},
    {  72, 0, 48, 48, IRON, 0},
    { 112, 0, 0, 0, 0, 0},
};
static const section_t drone_blade[] = {{0, 0, 4, 8, IRON, 0}, {150, 0, 3, 26, 0xffffff, 0}, {190, 0, 0, 0, 0, 0}};
static const section_t waiting_gem[] = {
    {-80, 0, 0, 0, 0x70b8ff, 0}, {0, 0, 32, 32, 0xe0f4ff, 0}, {56, 0, 0, 0, 0, 0}};
static const section_t reached_gem[] = {
    {-80, 0, 0, 0, 0x30d060, 0}, {0, 0, 32, 32, 0xb0ffa0, 0}, {56, 0, 0, 0, 0, 0}};
/* clang-format on */

/* A body, and rays set round it like the spokes of a wheel. */
static const struct {
    fix16_t radius; /* that holds it all */
    loft_t body, ray;
    int rays;
    bool is_rotor;                                    /* the rays lie flat on top, and spin fast */
    void (*draw)(model_t *model, const prop_t *prop); /* in place of all that, with no glow */
} shapes[PROP_KIND_COUNT] = {
    [PROP_COLLECTABLE] = {F16(14), .ray = LOFT(4, star_ray), .rays = 5},
    [PROP_DRONE] = {F16(28), LOFT(6, drone_hull), LOFT(4, drone_blade), 2, .is_rotor = true},
    [PROP_CHECKPOINT] = {F16(11), .body = LOFT(4, waiting_gem)},
    [PROP_CHECKPOINT_REACHED] = {F16(11), .body = LOFT(4, reached_gem)},
    [PROP_FINISH] = {F16(30), .ray = LOFT(4, finish_ray), .rays = 8},
    [PROP_BANNER] = {BANNER_RADIUS, .draw = banner_draw},
    [PROP_BIRD] = {BIRD_RADIUS, .draw = bird_draw},
};

region_t prop_region(const view_t *view, const prop_t *prop)
{
    const fix16_t radius = shapes[prop->kind].radius;
    const vec3_t seen = view_point(view, &prop->position);
    const vec3_t reach = vec3(radius, radius, radius);
    return region_round(view,
                        &(box_t){vec3_sub(prop->position, reach), vec3_add(prop->position, reach)},
                        &(box_t){seen, seen}, radius);
}

void prop_draw(const model_pass_t *model_pass, const prop_t *prop, const region_t *region)
{
    const fix16_t rotor_height = F16(13);
    const angle_t rotor_gearing = 9;
    if (rect_is_empty(region->rect) || depth_hides(model_pass->depth, region))
        return;
    /* The camera passes through some, and must still see. */
    int32_t distance = haze_distance(haze_offset(model_pass->haze, prop->position));
    fix16_t fade = (SOLID_FROM - int_min(distance, SOLID_FROM)) * (FIX_ONE / FADE_LENGTH);
    placing_t placing = {prop->position, BASIS_IDENTITY, FIX_ONE};
    basis_turn_left(&placing.axes, prop->spin);
    model_t model;
    if (fade >= FIX_ONE || !model_begin(&model, model_pass, &placing, region, FIX_ONE))
        return;
    model.easel.stipple = stipple_for(fade);
    if (shapes[prop->kind].draw) {
        shapes[prop->kind].draw(&model, prop);
        return;
    }
    model.shade = GLOW;
    model.sun = 0xffffff;
    model.fog /= 2;

    basis_t axes = BASIS_IDENTITY;
    if (shapes[prop->kind].body.count)
        model_draw_loft(&model, &shapes[prop->kind].body, VEC3_ZERO, &axes);
    vec3_t hub = VEC3_ZERO;
    if (shapes[prop->kind].is_rotor) {
        hub.z = rotor_height;
        basis_turn_left(&axes, prop->spin * rotor_gearing);
        basis_lean_forward(&axes, ANGLE_QUARTER);
    }
    for (int i = 0; i < shapes[prop->kind].rays; i++) {
        model_draw_loft(&model, &shapes[prop->kind].ray, hub, &axes);
        basis_tilt_left(&axes, UINT32_MAX / (uint32_t)shapes[prop->kind].rays);
    }
}
