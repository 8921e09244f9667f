gavel_add_layer(evidence
    SOURCES
        alignment.cpp changesearch.cpp citationcheck.cpp citedpath.cpp clustering.cpp concern.cpp earliercode.cpp
        evidencechecker.cpp flattext.cpp language.cpp linemap.cpp linkage.cpp matching.cpp pairing.cpp pathresolver.cpp
        quotelines.cpp quotepattern.cpp quotesearch.cpp renames.cpp sites.cpp snapshotfiles.cpp sourcefile.cpp
        terms.cpp tracking.cpp wordindex.cpp
    PUBLIC gavel_model)
