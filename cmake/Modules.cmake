set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_COMPILE_WARNING_AS_ERROR ${PIGGYBACK_WERROR})

# Each target is compiled, and linted, as one file, since most of a small file's time goes into its headers. So names
# that are local to a file must differ throughout its target.
option(CMAKE_UNITY_BUILD "Compile each target as one file" ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)

if(MSVC)
    add_compile_options(/W4 /utf-8 /bigobj /permissive-)
    add_compile_definitions(_CRT_SECURE_NO_WARNINGS)
else()
    # Designated initialisers leave members at their defaults on purpose.
    add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
                        -Wno-missing-field-initializers)
    # In a unity build GCC takes every source for a header.
    add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
endif()

if(WIN32)
    add_compile_definitions(_WIN32_WINNT=0x0A00 WIN32_LEAN_AND_MEAN NOMINMAX NOGDI)
endif()

if(PIGGYBACK_SANITIZE)
    add_compile_options(-fsanitize=${PIGGYBACK_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
    # Asio has fences, which the thread sanitizer cannot see. That can only add reports, never hide one.
    add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-tsan>)
    add_compile_definitions(_GLIBCXX_ASSERTIONS)
    add_link_options(-fsanitize=${PIGGYBACK_SANITIZE})
endif()

# A library made of src/<name>/, and of the module's part of each mode and prop: <name>.cpp or <name>/ in its folder. It
# offers include/piggyback/<name>/. The other arguments are what it links.
function(piggyback_module name)
    set(src ${PROJECT_SOURCE_DIR}/src)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${src}/${name}/*.cpp)
    file(GLOB parts CONFIGURE_DEPENDS ${src}/modes/*/${name}.cpp ${src}/modes/*/${name}/*.cpp ${src}/props/*/${name}.cpp)
    add_library(${name} STATIC ${sources} ${parts})
    target_include_directories(${name} PUBLIC ${PROJECT_SOURCE_DIR}/include
                                       PRIVATE ${src}/${name} ${src}/modes ${src}/props)
    if(ARGN)
        target_link_libraries(${name} ${ARGN})
    endif()
endfunction()

# For code that takes far longer to optimise than it will ever run.
function(piggyback_optimise_little target)
    target_compile_options(${target} PRIVATE $<$<AND:$<CONFIG:Release>,$<NOT:$<CXX_COMPILER_ID:MSVC>>>:-Og>)
endfunction()
