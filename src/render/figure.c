#include "render/figure.h"

#include "render/runner.h"

#include <string.h>

#define GHOST 0x9cffff
#define GHOST_FADE FIX_HALF
#define FLESH                                                                                 \
    F16(5.5)        /* no limb is farther than this from its bones, nor cloth from its points \
                     */
#define BULK F16(4) /* by which the head and the trunk are thicker than that */
#define HEAD_MIDDLE F16(8)   /* above the neck */
#define FOOT_MIDDLE F16(2.5) /* ahead of the ankle */
#define BONE_REACH 17

/* How many of the figure's units the picture is high, where the detail changes. */
#define NEAR_WITHIN 150
#define FAR_BEYOND 400
#define GHOST_FAR_BEYOND 250 /* half of its pixels are left out anyway */

static const scarf_colours_t RED_SCARF = {0xff3028, 0xc81c28, 0xffcc48};

typedef struct {
    model_t model;
    const flesh_t *flesh;
    bone_t bone; /* the last one drawn */
} drawing_t;

static void draw_decals(drawing_t *drawing, const decals_t *decals)
{
    if (decals->count)
        model_skin_decals(&drawing->model, &drawing->bone, decals->items, decals->count);
}

static void draw_bone(drawing_t *drawing, bone_kind_t kind, vec3_t origin, const basis_t *axes)
{
    const flesh_t *flesh = &drawing->flesh[kind];
    if (!flesh->lofts[0].count && !flesh->mesh)
        return;
    model_place_bone(&drawing->model, &drawing->bone, origin, axes, BONE_REACH);
    for (size_t i = 0; i < COUNT_OF(flesh->lofts) && flesh->lofts[i].count; i++)
        model_skin_loft(&drawing->model, &drawing->bone, &flesh->lofts[i]);
    if (flesh->mesh)
        model_skin_mesh(&drawing->model, &drawing->bone, flesh->mesh);
    draw_decals(drawing, &flesh->front);
    draw_decals(drawing, &flesh->back);
}

static void draw_limb(drawing_t *drawing, const limb_t *limb, bone_kind_t upper, fix16_t per_length)
{
    const vec3_t joints[3] = {limb->root, limb->middle, limb->end};
    for (int i = 0; i < 2; i++) {
        basis_t axes = {.left = vec3_negate(limb->hinge),
                        .up = vec3_scale(vec3_sub(joints[i + 1], joints[i]), per_length)};
        axes.forward = vec3_cross(axes.left, axes.up);
        draw_bone(drawing, (bone_kind_t)((int)upper + i), joints[i], &axes);
    }
}

static void draw_collar(drawing_t *drawing, const scarf_colours_t *scarf, detail_t detail)
{
    section_t sections[RUNNER_COLLAR_SECTIONS];
    memcpy(sections, runner_collar, sizeof sections);
    sections[0].colour = scarf->lining;
    sections[1].colour = scarf->cloth;
    model_skin_loft(&drawing->model, &drawing->bone,
                    &(loft_t)LOFT(detail == DETAIL_FAR ? 4 : 6, sections));
}

static void draw_body(drawing_t *drawing, const anim_t *anim, const scarf_colours_t *scarf,
                      detail_t detail)
{
    const skeleton_t *skeleton = &anim->skeleton;
    drawing->flesh = runner_flesh[detail];
    draw_bone(drawing, BONE_HEAD, skeleton->neck, &skeleton->head);
    if (detail != DETAIL_FAR)
        draw_decals(drawing, &runner_faces[anim->expression]);
    draw_bone(drawing, BONE_CHEST, skeleton->waist, &skeleton->chest);
    draw_collar(drawing, scarf, detail);
    draw_bone(drawing, BONE_PELVIS, skeleton->hips, &skeleton->pelvis);
    for (int side = LEFT; side <= RIGHT; side++) {
        const limb_t *leg = &skeleton->limbs[LIMB_FEET + side];
        const basis_t *foot = &skeleton->feet[side];
        draw_limb(drawing, &skeleton->limbs[LIMB_HANDS + side], BONE_UPPER_ARM,
                  (fix16_t)((1LL << 32) / ARM_BONE));
        draw_limb(drawing, leg, BONE_THIGH, (fix16_t)((1LL << 32) / LEG_BONE));
        draw_bone(drawing, BONE_FOOT, leg->end,
                  &(basis_t){vec3_negate(foot->up), foot->left, foot->forward});
    }
}

/* Each tail has a stripe one length from its end. */
static void draw_scarf(model_t *model, const scarf_t *scarf, const scarf_colours_t *colours,
                       int tails)
{
    uint32_t lengths[SCARF_POINTS - 1][2];
    for (int i = 0; i < SCARF_POINTS - 1; i++) {
        lengths[i][0] = i == SCARF_POINTS - 3 ? colours->stripe : colours->cloth;
        lengths[i][1] = i == SCARF_POINTS - 3 ? colours->stripe : colours->lining;
    }
    for (int tail = 0; tail < tails; tail++)
        model_draw_ribbon(model, scarf->shown[tail], scarf->across[tail], scarf_points(tail),
                          (const uint32_t(*)[2])lengths + SCARF_POINTS - scarf_points(tail));
}

static detail_t choose_detail(const model_t *model, bool is_ghost)
{
    const int64_t half_high = (int64_t)model->origin[2] * FIX_ONE;
    const int64_t unit = (int64_t)fix_mul(model->easel.view->scales[1], model->scale) << VIEW_BITS;
    if (2 * half_high > unit * (is_ghost ? GHOST_FAR_BEYOND : FAR_BEYOND))
        return DETAIL_FAR;
    return 2 * half_high < unit * NEAR_WITHIN && !is_ghost ? DETAIL_NEAR : DETAIL_USUAL;
}

static vec3_t in_world(const placing_t *placing, vec3_t point)
{
    return vec3_along(placing->origin, basis_outward(&placing->axes, point), placing->scale);
}

static void add_point(const view_t *view, box_t *core, box_t *seen, vec3_t point)
{
    box_add(core, point);
    box_add(seen, view_point(view, &point));
}

region_t figure_region(const view_t *view, const figure_t *figure)
{
    if (figure->fade >= FIX_ONE)
        return (region_t){0};
    const skeleton_t *skeleton = &figure->anim->skeleton;
    const placing_t *placing = &skeleton->placing;
    const vec3_t head =
        in_world(placing, vec3_along(skeleton->neck, skeleton->head.up, HEAD_MIDDLE));
    box_t core = {head, head}, seen = {view_point(view, &head), view_point(view, &head)};
    add_point(view, &core, &seen, in_world(placing, skeleton->waist));
    seen = view_grow_box(view, seen, fix_mul(BULK, placing->scale));
    for (int i = 0; i < LIMB_COUNT; i++) {
        const limb_t *limb = &skeleton->limbs[i];
        add_point(view, &core, &seen, in_world(placing, limb->middle));
        add_point(
            view, &core, &seen,
            in_world(placing, i < LIMB_FEET
                                  ? limb->end
                                  : vec3_along(limb->end, skeleton->feet[i - LIMB_FEET].forward,
                                               FOOT_MIDDLE)));
    }
    for (int tail = 0; tail < SCARF_TAILS; tail++)
        for (int i = scarf_points(tail) - 1; i > 1; i -= 2)
            add_point(view, &core, &seen, figure->anim->scarf.shown[tail][i]);
    return region_round(view, &core, &seen, fix_mul(FLESH, skeleton->placing.scale));
}

void figure_draw(const model_pass_t *model_pass, const figure_t *figure, const region_t *region)
{
    const anim_t *anim = figure->anim;
    const scarf_colours_t *scarf = figure->scarf ? figure->scarf : &RED_SCARF;
    drawing_t drawing;
    model_t *model = &drawing.model;
    if (!model_begin(model, model_pass, &anim->skeleton.placing, region, figure->sunlight))
        return;
    model->easel.stipple =
        stipple_for(figure->is_ghost ? fix_lerp(GHOST_FADE, FIX_ONE, figure->fade) : figure->fade);
    model->easel.marks_hidden = figure->has_silhouette && model->easel.stipple == STIPPLE_SOLID;
    if (figure->is_ghost) {
        model->wash = GHOST;
        model->sun = model->shade = 0xffffff;
    }
    const detail_t detail = choose_detail(model, figure->is_ghost);
    draw_scarf(model, &anim->scarf, scarf, detail == DETAIL_FAR ? 1 : SCARF_TAILS);
    draw_body(&drawing, anim, scarf, detail);
    if (model->easel.has_marked)
        facets_draw_silhouette(&model->easel);
}
