"""The components and numbers of Gates of Okima. Each says whether it is stated, inferred or ours."""
