find_package(PkgConfig REQUIRED)
find_package(simdjson REQUIRED)
find_package(yaml-cpp REQUIRED)
pkg_check_modules(CMARK_GFM REQUIRED IMPORTED_TARGET libcmark-gfm)
find_library(CMARK_GFM_EXTENSIONS cmark-gfm-extensions HINTS ${CMARK_GFM_LIBRARY_DIRS} REQUIRED)

gavel_add_layer(formats
    SOURCES
        claims.cpp cvssreader.cpp decisionregistry.cpp delegationrecords.cpp editpatch.cpp finalreporttext.cpp
        frontmatter.cpp gatekeeperreplies.cpp gatereplies.cpp handback.cpp handbacksettings.cpp lensreader.cpp
        personareader.cpp policyreader.cpp policywriter.cpp providersettings.cpp reportreader.cpp reviewfilecodec.cpp
        seatreplies.cpp unpack.cpp verifierreplies.cpp yamlsettings.cpp
        export/codequalitywriter.cpp export/critiquewriter.cpp export/document.cpp export/findingexport.cpp
        export/htmlstyle.cpp export/htmlwriter.cpp export/markdownwriter.cpp export/reportcomparison.cpp
        export/reportfindings.cpp export/reportphrases.cpp export/reportreviewers.cpp export/sarifresult.cpp
        export/sarifwriter.cpp export/validationreport.cpp
        forge/defusing.cpp forge/hostsettings.cpp forge/marks.cpp forge/posts.cpp forge/shownlines.cpp forge/threads.cpp
        json/cargo.cpp json/codeclimate.cpp json/embeddedjson.cpp json/eslint.cpp json/gavelreport.cpp json/github.cpp
        json/json.cpp json/jsonreports.cpp json/rdjson.cpp
        markdown/blocks.cpp markdown/checklist.cpp markdown/claimbuilder.cpp markdown/fences.cpp markdown/fields.cpp
        markdown/headline.cpp markdown/inlinetext.cpp markdown/markdownreport.cpp markdown/outcome.cpp
        markdown/outline.cpp markdown/places.cpp markdown/quotes.cpp markdown/rating.cpp markdown/repeats.cpp
        markdown/shape.cpp markdown/survey.cpp markdown/tables.cpp markdown/topic.cpp
        sarif/locations.cpp sarif/ownlog.cpp sarif/rules.cpp sarif/sarif.cpp
        text/annotations.cpp text/checkstyle.cpp text/compileroutput.cpp
    PUBLIC gavel_model
    PRIVATE gavel_rules simdjson::simdjson ZLIB::ZLIB ${CMARK_GFM_EXTENSIONS} PkgConfig::CMARK_GFM
        $<IF:$<TARGET_EXISTS:yaml-cpp::yaml-cpp>,yaml-cpp::yaml-cpp,yaml-cpp> # namespaced from 0.8 on
    PRECOMPILE <simdjson.h>)
target_compile_definitions(gavel_formats PRIVATE ZLIB_CONST)
