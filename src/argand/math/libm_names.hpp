#pragma once

// In a file that includes this, `sin` and its kin link to argand_sin and so on, of portable_real.cpp. So do std::sin
// and the standard library's other wrappers, for doubles, floats and integers. Other files keep the C library's.

#ifdef __clang__
// Clang neither folds nor rewrites a call that is renamed. It cannot rename a function that is overloaded or called
// already, so this must come before <math.h>.
// If it does not, the renaming stays pending, and Clang warns at every later function of such a name.
#if defined(_GLIBCXX_MATH_H) || defined(_LIBCPP_MATH_H)
#pragma clang diagnostic ignored "-Wpragmas"
#endif
#define ARGAND_PRAGMA(text) _Pragma(#text)
#define ARGAND_RENAME(name) \
    ARGAND_PRAGMA(redefine_extname name argand_##name) ARGAND_PRAGMA(redefine_extname __builtin_##name argand_##name)
ARGAND_RENAME(sincos)
ARGAND_RENAME(sincosf)
#else
// With -frounding-math GCC folds only exact results. It merges sin and cos under a name that no label reaches.
#include <cmath>
#define ARGAND_RENAME(name) extern "C" decltype(__builtin_##name) name __asm__("argand_" #name);
__asm__(".set sincos, argand_sincos\n.set sincosf, argand_sincosf");
#endif

#define ARGAND_RENAME_BOTH(name) ARGAND_RENAME(name) ARGAND_RENAME(name##f)

ARGAND_RENAME_BOTH(sin)
ARGAND_RENAME_BOTH(cos)
ARGAND_RENAME_BOTH(tan)
ARGAND_RENAME_BOTH(asin)
ARGAND_RENAME_BOTH(acos)
ARGAND_RENAME_BOTH(atan)
ARGAND_RENAME_BOTH(sinh)
ARGAND_RENAME_BOTH(cosh)
ARGAND_RENAME_BOTH(tanh)
ARGAND_RENAME_BOTH(asinh)
ARGAND_RENAME_BOTH(acosh)
ARGAND_RENAME_BOTH(atanh)
ARGAND_RENAME_BOTH(exp)
ARGAND_RENAME_BOTH(exp2)
ARGAND_RENAME_BOTH(exp10)
ARGAND_RENAME_BOTH(expm1)
ARGAND_RENAME_BOTH(log)
ARGAND_RENAME_BOTH(log2)
ARGAND_RENAME_BOTH(log10)
ARGAND_RENAME_BOTH(log1p)
ARGAND_RENAME_BOTH(cbrt)
ARGAND_RENAME_BOTH(atan2)
ARGAND_RENAME_BOTH(hypot)
ARGAND_RENAME_BOTH(pow)

#undef ARGAND_RENAME_BOTH
#undef ARGAND_RENAME
#undef ARGAND_PRAGMA
