#include "argand/bulletml/formula.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <charconv>

#include "argand/bulletml/excerpt.hpp"
#include "argand/bulletml/limits.hpp"

namespace argand::bulletml {
namespace {

// Recursive descent: a sum of products of operands.
class FormulaParser {
public:
    FormulaParser(std::string_view text, std::vector<Term>& terms, Site site)
        : text_(text), rest_(text), terms_(terms), site_(site) {}

    void whole() {
        sum(0);
        if (!at_end()) expected("an operator");
    }

private:
    void sum(int depth) {
        for (product(depth);;) {
            const bool plus = take("+");
            if (!plus && !take("-")) return;
            product(depth);
            terms_.push_back({plus ? Term::Op::add : Term::Op::subtract});
        }
    }

    void product(int depth) {
        for (operand(depth);;) {
            const Term::Op op = take("*")   ? Term::Op::multiply
                                : take("/") ? Term::Op::divide
                                : take("%") ? Term::Op::modulo
                                            : Term::Op::number;
            if (op == Term::Op::number) return;
            operand(depth);
            terms_.push_back({op});
        }
    }

    void operand(int depth) {
        if (depth > deepest_nesting) fail(fmt::format("it nests deeper than the limit of {}", deepest_nesting));
        if (take("+")) return operand(depth + 1);
        if (take("-")) return operand(depth + 1), terms_.push_back({Term::Op::negate});
        if (!take("(")) return terms_.push_back(value());
        sum(depth + 1);
        if (!take(")")) expected("an operator or \")\"");
    }

    Term value() {
        if (take("$rank")) return {Term::Op::rank};
        if (take("$rand")) return {Term::Op::rand};
        if (take("$"))
            return {.op = Term::Op::param, .param = read<std::uint32_t>("rank, rand or a number after \"$\"")};
        return {.op = Term::Op::number, .number = read<double>("a number, a variable or \"(\"")};
    }

    template <class Number>
    Number read(const char* what) {
        // from_chars would also take "inf" and "nan".
        if (rest_.find_first_of("0123456789.") != 0) expected(what);
        Number number{};
        const auto [end, error] = std::from_chars(rest_.data(), rest_.data() + rest_.size(), number);
        if (error == std::errc::result_out_of_range) fail(fmt::format("{} is out of range", excerpt(rest_)));
        if (error != std::errc()) expected(what);
        rest_.remove_prefix(static_cast<std::size_t>(end - rest_.data()));
        return number;
    }

    bool at_end() {
        rest_.remove_prefix(std::min(rest_.find_first_not_of(blanks), rest_.size()));
        return rest_.empty();
    }

    bool take(std::string_view token) {
        if (at_end() || !rest_.starts_with(token)) return false;
        rest_.remove_prefix(token.size());
        return true;
    }

    [[noreturn]] void expected(const char* what) const {
        fail(fmt::format("expected {} at {}", what, rest_.empty() ? "its end" : excerpt(rest_)));
    }

    [[noreturn]] void fail(const std::string& cause) const {
        throw Fault(site_, fmt::format("bad expression {}: {}", excerpt(text_), cause));
    }

    std::string_view text_;
    std::string_view rest_;
    std::vector<Term>& terms_;
    Site site_;
};

bool varies(const Term& term) { return term.op == Term::Op::rand || term.op == Term::Op::param; }

double param(std::span<const double> params, std::uint32_t number) {
    if (number == 0) return params.empty() ? 1 : 0;
    return number <= params.size() ? params[number - 1] : 1;
}

double draw(Variables& variables) { return variables.pinned_rand < 0 ? variables.rng.real() : variables.pinned_rand; }

}  // namespace

Formula compile_formula(std::string_view text, std::vector<Term>& terms, Site site) {
    const std::size_t first = terms.size();
    FormulaParser(text, terms, site).whole();
    const auto own = std::span(terms).subspan(first);
    return {.first = static_cast<std::uint32_t>(first),
            .size = static_cast<std::uint32_t>(own.size()) & 0x7fffffff,
            .varies = std::ranges::any_of(own, varies)};
}

double evaluate(std::span<const Term> terms, std::span<const double> params, Variables& variables) {
    // Each level of brackets holds back at most a sum and a product.
    std::array<double, 2 * deepest_nesting + 4> held;
    std::size_t count = 0;
    double top = 0;
    const auto push = [&](double value) { held[count++] = top, top = value; };
    for (const Term& term : terms) {
        switch (term.op) {
            case Term::Op::number: push(term.number); break;
            case Term::Op::rank: push(variables.rank); break;
            case Term::Op::rand: push(draw(variables)); break;
            case Term::Op::param: push(param(params, term.param)); break;
            case Term::Op::negate: top = -top; break;
            case Term::Op::add: top = held[--count] + top; break;
            case Term::Op::subtract: top = held[--count] - top; break;
            case Term::Op::multiply: top = held[--count] * top; break;
            case Term::Op::divide: top = held[--count] / top; break;
            case Term::Op::modulo: top = std::fmod(held[--count], top); break;
        }
    }
    return top;
}

}  // namespace argand::bulletml
