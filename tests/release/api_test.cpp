// Compiles only while every name that a release's headers offered is there, with the same type.
#include <cstddef>
#include <type_traits>
#include <utility>
#include <variant>

namespace piggyback::tests {

template <typename Function>
constexpr bool has_overload(Function* /*function*/) {
    return true;
}

template <typename Class, typename Function>
constexpr bool has_overload(Function Class::* /*method*/) {
    return true;
}

template <typename Class, typename Signature>
struct Constructs;

template <typename Class, typename... Arguments>
struct Constructs<Class, void(Arguments...)> : std::is_constructible<Class, Arguments...> {};

/// Like an enum, a variant may have gained alternatives at its end.
template <typename Today, typename Released>
constexpr bool kStillIs = std::is_same_v<Today, Released>;

template <typename... Today, typename... Released>
constexpr bool kStillIs<std::variant<Today...>, std::variant<Released...>> =
    []<std::size_t... kIndex>(std::index_sequence<kIndex...> /*indexes*/) {
        return (std::is_same_v<std::variant_alternative_t<kIndex, std::variant<Today...>>, Released> && ...);
    }(std::index_sequence_for<Released...>{});

}  // namespace piggyback::tests

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are names and types
#define VALUE(name, ...) static_assert(tests::kStillIs<decltype(name), __VA_ARGS__>);
#define ALIAS(name, ...) static_assert(tests::kStillIs<name, __VA_ARGS__>);
#define FUNCTION(name, ...) static_assert(tests::has_overload<__VA_ARGS__>(&name));
#define METHOD(owner, name, ...) static_assert(tests::has_overload<owner, __VA_ARGS__>(&owner::name));
#define CONSTRUCTOR(owner, ...) static_assert(tests::Constructs<owner, __VA_ARGS__>::value);
#define ENUMERATOR(name, number) static_assert(static_cast<int>(name) == number);
// Deriving from a class brings the names inside it into scope.
#define CLASS(short_name, name) struct Released##short_name : name {
#define END_CLASS \
    }             \
    ;
// Designated initialisers compile only in the order of the fields.
#define SET(field) .field = std::declval<decltype(field)>()
#define FIELD_ORDER(name, ...) static_assert(std::is_aggregate_v<decltype(name{__VA_ARGS__})>);
// NOLINTEND(bugprone-macro-parentheses)

#include "1.0.0/api.inc"
