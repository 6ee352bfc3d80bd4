format: 1
description: About ten seconds, for a first look or a best response.
steps: 60000
