# Build settings and the helpers that every directory uses.

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

find_program(GAVEL_CCACHE ccache)
if(GAVEL_CCACHE AND NOT GAVEL_PRECOMPILE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    # With a base directory, a second clone hits the first one's cache.
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} ${GAVEL_CCACHE})
endif()

if(GAVEL_SANITIZE)
    add_compile_options(-fsanitize=${GAVEL_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
    add_compile_definitions(_GLIBCXX_ASSERTIONS)
    add_link_options(-fsanitize=${GAVEL_SANITIZE})
endif()

# Warnings and Qt's strict modes, for every target of ours.
function(gavel_configure target)
    target_compile_options(${target} PRIVATE
        -Wall -Wextra -Wpedantic -Wnon-virtual-dtor -Woverloaded-virtual
        -Wno-missing-field-initializers # designated initialisers leave fields to their defaults on purpose
        $<$<BOOL:${GAVEL_WERROR}>:-Werror>)
    target_compile_definitions(${target} PRIVATE QT_NO_CAST_FROM_ASCII QT_NO_CAST_TO_ASCII QT_NO_FOREACH)
    get_target_property(type ${target} TYPE)
    if(GAVEL_SANITIZE AND type STREQUAL EXECUTABLE)
        target_link_libraries(${target} PRIVATE $<TARGET_OBJECTS:sanitizer_options>)
        add_dependencies(${target} sanitizer_options sanitizer_qt_threads)
        # The highlighter has one thread, and may be built on Qt 5.
        if(GAVEL_SANITIZE STREQUAL thread AND NOT target STREQUAL gavel-highlight)
            target_link_libraries(${target} PRIVATE $<TARGET_OBJECTS:sanitizer_qt_threads>)
            target_link_options(${target} PRIVATE LINKER:--wrap=__tsan_atomic32_load)
        endif()
    endif()
endfunction()

# For code that spends its time in Qt or in the engine: more optimising would only lengthen the build.
function(gavel_optimise_lightly target)
    target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O1>)
endfunction()

# A large review is millions of small allocations, which mimalloc serves in much less time. It is optional.
find_library(GAVEL_MIMALLOC mimalloc)
function(gavel_allocate_quickly target)
    if(GAVEL_MIMALLOC AND NOT GAVEL_SANITIZE)
        target_link_libraries(${target} PRIVATE -Wl,--push-state,--no-as-needed ${GAVEL_MIMALLOC} -Wl,--pop-state)
        target_compile_definitions(${target} PRIVATE GAVEL_HAS_MIMALLOC)
    endif()
endfunction()

# Compiles each folder's sources in units of about a dozen, so that headers are read and templates instantiated once for
# all of them. A file's name picks its unit: adding a file then leaves the other units, and their cached results, alone.
function(gavel_unite target)
    get_target_property(sources ${target} SOURCES)
    list(FILTER sources INCLUDE REGEX "\\.cpp$")
    list(FILTER sources EXCLUDE REGEX "^/") # generated
    list(TRANSFORM sources REPLACE "/?[^/]+\\.cpp$" "/" OUTPUT_VARIABLE folders)
    foreach(source folder IN ZIP_LISTS sources folders)
        set(neighbours ${folders})
        list(FILTER neighbours INCLUDE REGEX "^${folder}$")
        list(LENGTH neighbours count)
        string(MD5 hash ${source})
        string(SUBSTRING ${hash} 0 6 hash)
        math(EXPR part "0x${hash} % ((${count} + 13) / 14)")
        string(MAKE_C_IDENTIFIER "${folder}${part}" unit)
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${unit})
    endforeach()
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP
        UNITY_BUILD_CODE_BEFORE_INCLUDE "// NOLINTNEXTLINE(bugprone-suspicious-include)")
endfunction()

# Spares a target's files from each reading the same headers. Further arguments are headers worth precompiling.
function(gavel_share_headers target)
    if(GAVEL_PRECOMPILE)
        target_precompile_headers(${target} PRIVATE <algorithm> <functional> <memory> <optional> <variant>
            <QtCore/QCoreApplication> <QtCore/QDateTime> <QtCore/QDir> <QtCore/QHash> <QtCore/QRegularExpression>
            <QtCore/QSet> ${ARGN})
    else()
        gavel_unite(${target})
    endif()
endfunction()

# Declares the current directory as the library gavel_<name>, whose headers are included as "<name>/file.h".
# Each layer gets an include directory of its own, so a header of a layer that is not linked does not compile.
function(gavel_add_layer name)
    cmake_parse_arguments(PARSE_ARGV 1 layer "" "" "SOURCES;PUBLIC;PRIVATE;PRECOMPILE")
    set(includes ${PROJECT_BINARY_DIR}/layers/${name})
    file(MAKE_DIRECTORY ${includes})
    file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR} ${includes}/${name} SYMBOLIC)

    add_library(gavel_${name} STATIC ${layer_SOURCES})
    target_include_directories(gavel_${name} PUBLIC ${includes})
    target_link_libraries(gavel_${name} PUBLIC ${layer_PUBLIC} PRIVATE ${layer_PRIVATE})
    gavel_configure(gavel_${name})
    gavel_share_headers(gavel_${name} ${layer_PRECOMPILE})
endfunction()
