#include "app/loader/unportable.hpp"

#include <algorithm>
#include <cctype>

namespace argand::app {
namespace {

// Names lie between spaces, and may have the f of float or the l of long double after them. * stands for any start.
struct NameRule {
    std::string_view c_names;
    std::string_view std_names;
    std::string_view advice;
};

constexpr NameRule name_rules[] = {
    {"rand srand rand_r random srandom random_r drand48 erand48 lrand48 nrand48 mrand48 jrand48 srand48 arc4random "
     "arc4random_buf arc4random_uniform getrandom getentropy",
     "random_device", "does not follow the run's seed; use ctx.rng()"},
    {"", "*_distribution generate_canonical",
     "differs between standard libraries; use ctx.rng(), which has range, integer, chance and normal"},
    {"", "shuffle random_shuffle sample",
     "differs between standard libraries; use ctx.rng().pick, or swap with ctx.rng().integer"},
    {"time clock times ftime clock_gettime gettimeofday timespec_get", "*_clock",
     "differs from run to run; use ctx.frame()"},
    {"erf erfc gamma tgamma lgamma lgamma_r j0 j1 jn y0 y1 yn",
     "erf erfc tgamma lgamma beta expint riemann_zeta hermite laguerre legendre *_laguerre *_legendre *_neumann "
     "sph_bessel cyl_bessel_i cyl_bessel_j cyl_bessel_k *ellint_1 *ellint_2 *ellint_3",
     "differs between machines; use a formula of your own, made of std::exp, log, pow, sin and the like"},
    // A call that std_math.hpp has not caught.
    {"sin cos tan sincos asin acos atan atan2 sinh cosh tanh asinh acosh atanh exp exp2 exp10 expm1 log log2 log10 "
     "log1p pow cbrt hypot sqrtl cabs carg csqrt cexp clog cpow csin ccos ctan casin cacos catan csinh ccosh ctanh "
     "casinh cacosh catanh",
     "", "differs between machines; use the function of std:: with double or cmplx"},
};

bool is_listed(std::string_view name, std::string_view list) {
    for (std::size_t at = 0, end = 0; at < list.size(); at = end + 1) {
        end = std::min(list.find(' ', at), list.size());
        const std::string_view entry = list.substr(at, end - at);
        if (entry.starts_with('*') ? name.ends_with(entry.substr(1)) : name == entry) return true;
    }
    return false;
}

std::optional<Unportable> look_up(std::string_view name, std::string_view NameRule::* names) {
    const std::string_view stem = name.substr(0, name.size() - (name.ends_with('f') || name.ends_with('l') ? 1 : 0));
    for (const NameRule& rule : name_rules)
        if (is_listed(name, rule.*names) || is_listed(stem, rule.*names))
            return Unportable{std::string(name), rule.advice};
    return std::nullopt;
}

std::string_view leading_identifier(std::string_view text) {
    const auto is_part = [](unsigned char letter) { return std::isalnum(letter) || letter == '_'; };
    return {text.begin(), std::ranges::find_if_not(text, is_part)};
}

// std::ranges::shuffle is an object of the class __shuffle_fn.
std::string_view public_name(std::string_view name) {
    if (name.starts_with("__")) name.remove_prefix(2);
    if (name.ends_with("_fn")) name.remove_suffix(3);
    return name;
}

// Tries each name in the "::chrono::_V2::steady_clock::now" with which `text` starts.
std::optional<Unportable> unportable_in_scopes(std::string_view text) {
    while (text.starts_with("::")) {
        const std::string_view name = leading_identifier(text.substr(2));
        if (std::optional<Unportable> found = unportable_std_name(public_name(name))) return found;
        text.remove_prefix(2 + name.size());
    }
    return std::nullopt;
}

}  // namespace

std::optional<Unportable> unportable_std_name(std::string_view name) { return look_up(name, &NameRule::std_names); }

std::optional<Unportable> unportable_symbol(std::string_view symbol) {
    const std::string_view first = leading_identifier(symbol);
    if (symbol.substr(first.size()).starts_with('@')) return look_up(first, &NameRule::c_names);
    for (std::size_t at = 0; (at = symbol.find("std::", at)) != std::string_view::npos; at += 3)
        if (std::optional<Unportable> found = unportable_in_scopes(symbol.substr(at + 3))) return found;
    return std::nullopt;
}

}  // namespace argand::app
