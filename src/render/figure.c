#include "render/figure.h"

#define SKIN 0xf2b98c
#define HAIR 0x3a2420
#define JACKET 0x1f9aa8
#define JACKET_HEM 0x177484
#define TROUSERS 0x333a66
#define WRAPS 0xfff6e4
#define LEATHER 0x6e4228
#define BRASS 0xffc444
#define SCARF 0xff2e26
#define SCARF_FOLD 0xdc1c20
#define GHOST 0x9cffff

#define FLESH F16(8)       /* no part is farther than this from the bones or the scarf */
#define HEAD_MIDDLE F16(6) /* above the neck */
#define GHOST_FADE FIX_HALF

/* Parts overlap at the joints, so that a bend opens no gap. */
/* clang-format off */
static const section_t pelvis_sections[] = {
    {-22, 0, 10, 16, TROUSERS, 0},
    {  2, -2, 27, 39, JACKET_HEM, 0},
    { 26, 0, 22, 31, LEATHER, 0},
    { 44, 0, 21, 29, 0, 0},
};
static const section_t chest_sections[] = {
    {-10, 0, 19, 27, JACKET, 0},
    { 52, 2, 26, 40, JACKET, 0},
    { 84, 0, 20, 44, JACKET, 0},
    { 98, 0, 10, 14, 0, 0},
};
static const section_t collar_sections[] = {
    {-14, 0, 26, 30, SCARF, 0},
    {  6, 0, 28, 29, SCARF_FOLD, 0},
    { 18, 0, 12, 12, 0, 0},
};
static const section_t reel_sections[] = {
    { 20, 0, 19, 19, LEATHER, 0},
    { 38, 0, 17, 17, BRASS, 0},
    { 44, 0, 0, 0, 0, 0},
};
static const section_t head_sections[] = {
    {  8, 10, 14, 14, SKIN, 0},
    { 28, 3, 31, 28, HAIR, SKIN},
    { 56, 0, 35, 33, HAIR, 0},
    { 76, -2, 29, 27, HAIR, 0},
    { 88, -6, 0, 0, 0, 0},
};
static const section_t goggle_sections[] = {
    { 40, 24, 10, 26, 0x22283c, 0},
    { 53, 25, 12, 28, 0, 0},
};
static const section_t upper_arm_sections[] = {
    {-16, 0, 0, 0, JACKET, 0},
    {  2, 0, 15, 15, JACKET, 0},
    { 82, 0, 10, 10, 0, 0},
};
static const section_t forearm_sections[] = {
    { -6, 0, 11, 11, WRAPS, 0},
    { 56, 0, 8, 8, SKIN, 0},
    { 76, 0, 12, 10, SKIN, 0},
    { 94, 0, 0, 0, 0, 0},
};
static const section_t thigh_sections[] = {
    {-10, 0, 20, 19, TROUSERS, 0},
    { 66, 0, 23, 22, TROUSERS, 0},
    {118, 0, 12, 13, 0, 0},
};
static const section_t shin_sections[] = {
    {-10, 0, 13, 14, TROUSERS, 0},
    { 30, -1, 15, 15, WRAPS, 0},
    {100, 0, 9, 9, 0, 0},
};
/* Along the foot, from the heel, with `forward` toward the sole. */
static const section_t boot_sections[] = {
    {-20, 8, 0, 0, LEATHER, 0},
    {-16, 4, 18, 12, LEATHER, WRAPS},
    { 44, 15, 7, 13, LEATHER, 0},
    { 52, 18, 0, 0, 0, 0},
};
/* clang-format on */

static const loft_t pelvis = LOFT(6, pelvis_sections), chest = LOFT(6, chest_sections);
static const loft_t collar = LOFT(6, collar_sections), reel = LOFT(6, reel_sections);
static const loft_t head = LOFT(6, head_sections), goggles = LOFT(4, goggle_sections);
static const loft_t arm[2] = {LOFT(4, upper_arm_sections), LOFT(4, forearm_sections)};
static const loft_t leg[2] = {LOFT(6, thigh_sections), LOFT(4, shin_sections)};
static const loft_t boot = LOFT(4, boot_sections);

static const uint32_t scarf_colours[SCARF_POINTS - 1] = {SCARF, SCARF, SCARF, SCARF, SCARF, BRASS};

static void draw_limb(model_t *model, const limb_t *limb, const loft_t bones[2], fix16_t per_length)
{
    const vec3_t joints[3] = {limb->root, limb->middle, limb->end};
    for (int i = 0; i < 2; i++) {
        basis_t axes = {.left = vec3_negate(limb->hinge),
                        .up = vec3_scale(vec3_sub(joints[i + 1], joints[i]), per_length)};
        axes.forward = vec3_cross(axes.left, axes.up);
        model_draw_loft(model, &bones[i], joints[i], &axes);
    }
}

static void draw_body(model_t *model, const skeleton_t *skeleton)
{
    const fix16_t reel_height = F16(4);
    const basis_t *back = &skeleton->chest;
    model_draw_loft(model, &pelvis, skeleton->hips, &skeleton->pelvis);
    model_draw_loft(model, &chest, skeleton->waist, back);
    model_draw_loft(model, &collar, skeleton->neck, back);
    model_draw_loft(model, &reel, vec3_along(skeleton->waist, back->up, reel_height),
                    &(basis_t){back->up, back->left, vec3_negate(back->forward)});
    model_draw_loft(model, &head, skeleton->neck, &skeleton->head);
    model_draw_loft(model, &goggles, skeleton->neck, &skeleton->head);
    for (int side = LEFT; side <= RIGHT; side++) {
        const limb_t *whole_leg = &skeleton->limbs[LIMB_FEET + side];
        const basis_t *foot = &skeleton->feet[side];
        draw_limb(model, &skeleton->limbs[LIMB_HANDS + side], arm,
                  (fix16_t)((1LL << 32) / ARM_BONE));
        draw_limb(model, whole_leg, leg, (fix16_t)((1LL << 32) / LEG_BONE));
        model_draw_loft(model, &boot, whole_leg->end,
                        &(basis_t){vec3_negate(foot->up), foot->left, foot->forward});
    }
}

static vec3_t in_world(const placing_t *placing, vec3_t point)
{
    return vec3_along(placing->origin, basis_outward(&placing->axes, point), placing->scale);
}

region_t figure_region(const view_t *view, const figure_t *figure)
{
    if (figure->fade >= FIX_ONE)
        return (region_t){0};
    const skeleton_t *skeleton = &figure->anim->skeleton;
    vec3_t bones[3 + 2 * LIMB_COUNT] = {skeleton->hips, skeleton->waist,
                                        vec3_along(skeleton->neck, skeleton->head.up, HEAD_MIDDLE)};
    for (int i = 0; i < LIMB_COUNT; i++) {
        bones[3 + 2 * i] = skeleton->limbs[i].middle;
        bones[4 + 2 * i] = skeleton->limbs[i].end;
    }
    const vec3_t neck = in_world(&skeleton->placing, skeleton->neck);
    box_t core = {neck, neck}, seen = {view_point(view, &neck), view_point(view, &neck)};
    for (size_t i = 0; i < COUNT_OF(bones); i++) {
        vec3_t point = in_world(&skeleton->placing, bones[i]);
        box_add(&core, point);
        box_add(&seen, view_point(view, &point));
    }
    for (int tail = 0; tail < SCARF_TAILS; tail++)
        for (int i = 2; i < SCARF_POINTS; i += 2) {
            box_add(&core, figure->anim->scarf.points[tail][i]);
            box_add(&seen, view_point(view, &figure->anim->scarf.points[tail][i]));
        }
    return region_round(view, &core, &seen, fix_mul(FLESH, skeleton->placing.scale));
}

void figure_draw(const model_pass_t *model_pass, const figure_t *figure, const region_t *region)
{
    const anim_t *anim = figure->anim;
    model_t model;
    if (!model_begin(&model, model_pass, &anim->skeleton.placing, region, figure->sunlight))
        return;
    model.easel.stipple =
        stipple_for(figure->is_ghost ? fix_lerp(GHOST_FADE, FIX_ONE, figure->fade) : figure->fade);
    model.easel.marks_hidden = figure->has_silhouette && model.easel.stipple == STIPPLE_SOLID;
    if (figure->is_ghost) {
        model.wash = GHOST;
        model.sun = model.shade = 0xffffff;
    }
    draw_body(&model, &anim->skeleton);
    for (int tail = 0; tail < SCARF_TAILS; tail++)
        model_draw_ribbon(&model, anim->scarf.points[tail], anim->scarf.across[tail], SCARF_POINTS,
                          scarf_colours);
    if (model.easel.has_marked)
        facets_draw_silhouette(&model.easel);
}
