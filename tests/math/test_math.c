/* The fixed-point functions against the C library's, to the bounds that their headers state. */
#include "math/basis.h"
#include "math/random.h"
#include "math/reciprocal.h"
#include "support/unit.h"

#include <math.h>

#define CASES 200000
#define RADIANS_A_STEP (6.283185307179586 / 4294967296.0)

static uint32_t seed = 1;

/* As likely to be small as large. */
static uint32_t any_size(void)
{
    uint32_t value = random_next(&seed);
    return (value | 1U << 31) >> random_between(&seed, 0, 31);
}

static int32_t any_signed(int bits)
{
    int32_t size = (int32_t)(any_size() >> (32 - bits));
    return random_next(&seed) % 2 ? size : -size;
}

static void assert_within(double value, double truth, double bound)
{
    if (fabs(value - truth) > bound)
        fail_msg("%.12g should be within %g of %.12g", value, bound, truth);
}

TEST(test_reciprocals)
{
    for (int i = 0; i < CASES; i++) {
        uint32_t x = any_size();
        reciprocal_t rough = reciprocal_rough(x), fine = reciprocal(x);
        assert_within(ldexp(rough.mantissa, -rough.shift) * x, 1, 1 / 2000.0);
        assert_within(ldexp(fine.mantissa, -fine.shift) * x, 1, 1 / 3e6);
    }
}

TEST(test_roots)
{
    assert_int_equal(root_rough(0), 0);
    assert_int_equal(wide_sqrt(-5), 0);
    for (int i = 0; i < CASES; i++) {
        uint32_t x = any_size();
        assert_within(root_rough(x), sqrt(x), 1 + sqrt(x) / 800);
        wide_t square = (wide_t)(x >> 1) * (any_size() >> 1);
        assert_within(wide_sqrt(square), sqrt((double)square), 1 + sqrt((double)square) / 8e6);
    }
}

TEST(test_division_saturates)
{
    assert_int_equal(fix_div(F16(3), F16(-2)), F16(-1.5));
    assert_int_equal(fix_div(F16(20000), F16(0.25)), INT32_MAX);
    assert_int_equal(fix_div(F16(-1), 0), -INT32_MAX);
    assert_int_equal(fix_div(0, 0), 0);
}

TEST(test_sines_and_arc_tangents)
{
    assert_int_equal(angle_sin_fine(ANGLE_QUARTER), FINE_ONE);
    assert_int_equal(angle_sin_fine(ANGLE_HALF), 0);
    assert_int_equal(angle_atan2(7, 0), ANGLE_QUARTER);
    for (int i = 0; i < CASES; i++) {
        angle_t angle = random_next(&seed);
        assert_within((double)angle_sin_fine(angle) / FINE_ONE, sin(angle * RADIANS_A_STEP), 1e-7);
        int32_t y = any_signed(31), x = any_signed(31);
        angle_t truth = (angle_t)llround(atan2(y, x) / RADIANS_A_STEP);
        assert_in_range(angle_distance(angle_atan2(y, x), truth), 0, ANGLE_DEG(1) / 1000);
    }
}

TEST(test_directions_of_short_and_long_vectors)
{
    for (int i = 0; i < CASES; i++) {
        vec3_t v;
        for (int axis = 0; axis < 3; axis++)
            v.axis[axis] = any_signed(30);
        double length = sqrt((double)vec3_dot_wide(v, v));
        fix16_t rough_length;
        vec3_t unit = vec3_normalize(v), rough = vec3_direction_rough(v, &rough_length);
        assert_within(rough_length, length, 1 + length / 500);
        for (int axis = 0; axis < 3; axis++) {
            double truth = length > 0 ? v.axis[axis] / length * FIX_ONE : 0;
            assert_within(unit.axis[axis], truth, 1);
            assert_within(rough.axis[axis], truth, FIX_ONE / 500.0);
        }
    }
}

TEST(test_a_basis_turns_the_way_it_says)
{
    basis_t basis = BASIS_IDENTITY;
    basis_turn_left(&basis, ANGLE_QUARTER);
    assert_int_equal(basis.forward.y, FIX_ONE);
    basis_lean_forward(&basis, ANGLE_QUARTER);
    assert_int_equal(basis.up.y, FIX_ONE);
    basis_tilt_left(&basis, ANGLE_QUARTER);
    assert_int_equal(basis.up.x, -FIX_ONE);
    vec3_t v = vec3(1, 20, 300), back = basis_inward(&basis, basis_outward(&basis, v));
    assert_memory_equal(&back, &v, sizeof v);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_reciprocals),
        cmocka_unit_test(test_roots),
        cmocka_unit_test(test_division_saturates),
        cmocka_unit_test(test_sines_and_arc_tangents),
        cmocka_unit_test(test_directions_of_short_and_long_vectors),
        cmocka_unit_test(test_a_basis_turns_the_way_it_says),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
