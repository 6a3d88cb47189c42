#include <fmt/format.h>

#include <map>
#include <unordered_map>

#include "argand/bulletml/document.hpp"
#include "argand/bulletml/excerpt.hpp"
#include "argand/bulletml/limits.hpp"

namespace argand::bulletml {
namespace {

using Op = Instruction::Op;

// Each bullet, and each action or fire with a label, is compiled once, as a routine: code grows as the file does.
struct Routine {
    const Element* element;
    const Element* speed;
    const Element* direction;
    std::uint32_t kind = 0;
    Address start = 0;
};

class Compiler {
public:
    explicit Compiler(Program& program) : program_(program) {}

    void compile(const Element& root) {
        for (const Element& child : root.children) declare(child, true);
        for (Routine& routine : routines_) define(routine);
        for (const Routine& routine : routines_)
            if (routine.element->tag == Tag::action && routine.element->label.starts_with("top")) define_top(routine);
        for (Instruction& instruction : program_.code)
            if (instruction.op == Op::call || instruction.op == Op::enter)
                instruction.target = routines_[instruction.target].start;
        if (program_.tops.empty())
            program_.warn(root.line, "it has no top action (one whose label begins with \"top\"), so it fires nothing");
    }

private:
    void declare(const Element& element, bool outermost) {
        const bool labelled = (element.tag == Tag::action || element.tag == Tag::fire) && !element.label.empty();
        if (outermost || labelled || element.tag == Tag::bullet) add_routine(element);
        for (const Element& child : element.children) declare(child, false);
    }

    void add_routine(const Element& element) {
        numbers_[&element] = static_cast<std::uint32_t>(routines_.size());
        if (!element.label.empty()) labels_[{element.tag, element.label}] = &element;
        routines_.push_back({&element, element.find(Tag::speed), element.find(Tag::direction),
                             static_cast<std::uint32_t>(program_.kinds.size())});
        if (element.tag == Tag::bullet) program_.kinds.push_back({element.label});
    }

    void define(Routine& routine) {
        routine.start = here();
        if (routine.element->tag == Tag::bullet) return define_script(*routine.element, program_.kinds[routine.kind]);
        command(*routine.element);
        emit({Op::leave}, *routine.element);
    }

    void define_top(const Routine& routine) {
        program_.tops.push_back(here());
        emit({.op = Op::call, .target = numbers_.at(routine.element)}, *routine.element);
        emit({Op::end}, *routine.element);
    }

    void define_script(const Element& bullet, BulletKind& kind) {
        for (const Tag tag : {Tag::action, Tag::action_ref})
            for (const Element& child : bullet.children) {
                if (child.tag != tag) continue;
                if (kind.script) emit({Op::rest}, child);
                kind.script = kind.script.value_or(here());
                nested(child);
            }
        if (kind.script) emit({Op::end}, bullet);
    }

    void nested(const Element& element) {
        const auto routine = numbers_.find(&element);
        if (routine == numbers_.end()) return command(element);
        emit({.op = Op::enter, .target = routine->second}, element);
    }

    void command(const Element& element) {
        switch (element.tag) {
            case Tag::action: return action(element);
            case Tag::fire: return fire(element);
            case Tag::repeat: return repeat(element);
            case Tag::action_ref: return refer(Op::call, element, labelled(Tag::action, element));
            case Tag::fire_ref: return refer(Op::call, element, labelled(Tag::fire, element));
            case Tag::wait: return evaluate(Op::wait, &element);
            case Tag::vanish: return emit({Op::vanish}, element);
            case Tag::change_direction: return change(Op::change_direction, element);
            case Tag::change_speed: return change(Op::change_speed, element);
            default: return change(Op::accel, element);
        }
    }

    void action(const Element& element) {
        if (element.children.empty()) emit({Op::nothing}, element);
        for (const Element& child : element.children) nested(child);
    }

    void repeat(const Element& element) {
        evaluate(Op::repeat, element.find(Tag::times));
        const Address body = here();
        for (const Element& child : element.children)
            if (child.tag != Tag::times) nested(child);
        emit({.op = Op::again, .target = body}, element);
    }

    void change(Op op, const Element& element) {
        evaluate(op, element.find(Tag::term));
        evaluate(Op::direction, element.find(Tag::direction));
        evaluate(Op::speed, element.find(Tag::speed));
        // The one that drives x draws first.
        if (program_.horizontal) evaluate(Op::vertical, element.find(Tag::vertical));
        evaluate(Op::horizontal, element.find(Tag::horizontal));
        if (!program_.horizontal) evaluate(Op::vertical, element.find(Tag::vertical));
    }

    void fire(const Element& element) {
        const Element* reference = element.find(Tag::bullet_ref);
        const Element& shot = reference != nullptr ? labelled(Tag::bullet, *reference) : *element.find(Tag::bullet);
        const Routine& bullet = routines_[numbers_.at(&shot)];
        const Element* speed = element.find(Tag::speed);
        const Element* direction = element.find(Tag::direction);
        evaluate(Op::speed, speed);
        evaluate(Op::direction, direction);
        if (reference != nullptr) refer(Op::bind, *reference, shot);
        evaluate(Op::speed, bullet.speed);
        evaluate(Op::direction, bullet.direction);
        if (speed == nullptr && bullet.speed == nullptr) emit({.op = Op::speed, .value = {.constant = 1}}, element);
        if (direction == nullptr && bullet.direction == nullptr) emit({Op::direction}, element);
        emit({.op = Op::shoot, .target = bullet.kind}, element);
        if (reference != nullptr) emit({Op::unbind}, element);
    }

    void refer(Op op, const Element& reference, const Element& target) {
        const std::size_t count = reference.children.size();
        if (count > max_params)
            throw Fault(program_.site(reference.line),
                        fmt::format("it has {} parameters, and the limit is {}", count, max_params));
        for (const Element& param : reference.children) evaluate(Op::param, &param);
        emit({.op = op, .params = static_cast<std::uint8_t>(count), .target = numbers_.at(&target)}, reference);
    }

    [[nodiscard]] const Element& labelled(Tag tag, const Element& reference) const {
        const auto found = labels_.find({tag, reference.label});
        if (found != labels_.end()) return *found->second;
        throw Fault(program_.site(reference.line),
                    fmt::format("undefined label {}: no <{}> has it", excerpt(reference.label), name_of(tag)));
    }

    void evaluate(Op op, const Element* number) {
        if (number != nullptr) emit({.op = op, .mode = number->mode, .value = number->formula}, *number);
    }

    void emit(Instruction instruction, const Element& source) {
        instruction.line = source.line;
        program_.code.push_back(instruction);
    }

    [[nodiscard]] Address here() const { return static_cast<Address>(program_.code.size()); }

    Program& program_;
    std::vector<Routine> routines_;
    std::unordered_map<const Element*, std::uint32_t> numbers_;
    std::map<std::pair<Tag, std::string_view>, const Element*> labels_;
};

}  // namespace

Program compile(std::string_view bytes, std::string_view file) {
    Program program{.file = std::string(file)};
    Element root = read_document(bytes, program);
    check_grammar(root, program);
    Compiler(program).compile(root);
    return program;
}

}  // namespace argand::bulletml
